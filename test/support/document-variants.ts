// What chat apps, mailers and editors do to a save or a replay that is sent as text.

const quoteLines = (text, prefix) => text.replace(/^/gm, prefix);
const wrapLines = (text) => text.replace(/.{72}/g, '$&\r\n');

export const DOCUMENT_VARIANTS = {
  'with a byte order mark and Windows line ends': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with words round a code fence': (text) => `Here's mine {at last}:\n\`\`\`json\n${text}\`\`\`\nBeat that :-}`,
  'after other JSON': (text) => `{"note":"not this one"}\n${text}`,
  'with a mail signature': (text) => `${text}\n-- \nSent from my "phone" {model 9}\n`,
  'quoted in a reply': (text) => `On Friday, you wrote:\n${quoteLines(text, '> ')}`,
  'wrapped by a mailer': wrapLines,
  'wrapped, and then quoted twice': (text) => quoteLines(wrapLines(text), '> > '),
  'above a quotation of itself': (text) => `${text}\n${quoteLines(text, '> ')}`,
  'with no-break spaces': (text) => text.replaceAll('":', '": ').replaceAll(' ', '\u00a0'),
  'with zero-width spaces': (text) => text.replaceAll(',', ',\u200b'),
  'with curly quotation marks': (text) => text.replace(/"([^"]*)"/g, '“$1”'),
};
