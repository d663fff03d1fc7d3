// Moves data into and out of the page: the clipboard, downloads, the file chooser, and drag and drop.

export function grantClipboardAccess(page) {
  return page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
}

/** Clicks the button `buttonName`, and returns the text that it copies. */
export async function copyText(game, buttonName) {
  await grantClipboardAccess(game.page);
  await game.getButton(buttonName).click();
  await game.expectNotice('Copied');
  return game.page.evaluate(() => navigator.clipboard.readText());
}

/** Clicks the button `buttonName`, and returns the suggested name and the local path of the file that it downloads. */
export async function downloadFile(game, buttonName) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.getButton(buttonName).click()]);
  return { fileName: download.suggestedFilename(), path: await download.path() };
}

/** Clicks Import, and chooses a file that contains `text`. */
export async function importFile(game, text) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.getButton('Import').click()]);
  await chooser.setFiles({ name: 'imported.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Drops a file that contains `text` on the page. Returns true if the browser's default action was prevented. */
export async function dropFile(game, text) {
  await game.flushEffects();
  return game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.json'));
    const events = ['dragover', 'drop'].map(
      (type) => new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
    );
    for (const event of events) document.body.dispatchEvent(event);
    return events.every(({ defaultPrevented }) => defaultPrevented);
  }, text);
}
