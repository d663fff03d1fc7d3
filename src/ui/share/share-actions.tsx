// Sends text or a picture through the share sheet or the clipboard, and reports only what actually happened.
import type { UiContext } from '../context.ts';
import { ManualCopyDialog } from './manual-copy-dialog.tsx';

/**
 * The game's URL without a query. It names the file, because some hosts don't serve a directory's URL. `SITE_URL` comes
 * first, because the address of a portal's frame changes with each upload.
 */
export function getGameUrl(): string {
  return new URL('index.html', import.meta.env.SITE_URL || location.href).href;
}

export function hasShareSheet(data: ShareData): boolean {
  return 'canShare' in navigator && navigator.canShare(data);
}

/** Resolves to false if the sheet couldn't open. The player closing it is not a failure. */
async function openShareSheet(data: ShareData): Promise<boolean> {
  if (!hasShareSheet(data)) return false;
  return navigator.share(data).then(
    () => true,
    // InvalidStateError comes from a tap while the sheet is already open.
    (error: Error) => error.name === 'AbortError' || error.name === 'InvalidStateError',
  );
}

/** The notice is dismissed when the menus change, so that it covers nothing on the next screen. */
function showMenuNotice({ notices, menus }: UiContext, text: string): void {
  const [dismissNotice, initialMenus] = [notices.show(text), menus.items.peek()];
  const unsubscribe = menus.items.subscribe((currentMenus) => {
    if (currentMenus === initialMenus) return;
    dismissNotice();
    unsubscribe();
  });
}

/** If the clipboard is blocked or missing, shows `text` for manual copying. */
export async function copyText(context: UiContext, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showMenuNotice(context, 'Copied. Paste it to a friend!');
  } catch {
    context.menus.open(<ManualCopyDialog text={text} />);
  }
}

/** Uses the share sheet if there is one, and otherwise the clipboard. */
export async function shareText(context: UiContext, text: string): Promise<void> {
  if (!(await openShareSheet({ text }))) await copyText(context, text);
}

/** Uses the share sheet if there is one, and otherwise the clipboard. */
export async function sharePicture(context: UiContext, picture: File): Promise<void> {
  if (await openShareSheet({ files: [picture] })) return;
  try {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
    showMenuNotice(context, 'Picture copied. Paste it to a friend!');
  } catch {
    showMenuNotice(context, 'The clipboard is blocked here. Save the picture instead.');
  }
}
