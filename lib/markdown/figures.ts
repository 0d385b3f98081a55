const DIGIT = '[0-9٠-٩۰-۹]';
const SIGN = '[-+−]';
const DOLLAR = String.raw`[A-Z]{1,2}\$`;
const NUMBER = `(?:(?:${DOLLAR}|[$€£¥])${SIGN}?)?${DIGIT}+(?:[-–~/:.,٫٬]${DIGIT}+)*[%٪]?`;
const SIGNED = String.raw`(?:(?<!\p{L})${SIGN}(?:[A-Z]{3}[ \u00a0])?)?${NUMBER}`;
const GROUP = `[0-9٠-٩۰-۹*]{4}`;
const CARD = String.raw`${GROUP}(?:[ -]${GROUP}){2,5}|(?:${DIGIT}{4,6}[ -]?)?\*{2,12}[ -]?${DIGIT}{3,4}|${DIGIT}{4,6}\*{2,12}`;
const PHONE = String.raw`(?:\+${DIGIT}{1,3}|[0٠۰]${DIGIT}{2,3})(?: ${DIGIT}{2,4}){2,4}`;
/** Code, addresses, tags and entities are matched first, so that their digits are left alone. */
const SKIPPED = String.raw`<(?:code|a|span)\b[^>]* dir="ltr">[^<]*|<[^>]*>|&#?\w+;`;
const FIGURE = new RegExp(
  `${SKIPPED}|(?<![A-Za-z0-9٠-٩۰-۹])(?:(?:${CARD}|${PHONE})(?![.,٫٬]?${DIGIT})|${SIGNED}|${DOLLAR})`,
  'gu',
);
const STAYS_IN_ORDER = /^[0-9٠-٩۰-۹.,٫٬]+$|^[&<]/u;
const SIGN_BEFORE_TAG = /(?<=^|[\s(])([-+−])(<strong>|<em>)(?=[$€£¥]?[0-9٠-٩۰-۹])/gu;
const MAY_HAVE_FIGURE = /[0-9٠-٩۰-۹$]/u;

/** Right-to-left text would move a sign to the far side, and reverse the parts of a date, a range, a card or a phone number. */
export function keepFiguresInOrder(html: string): string {
  if (!MAY_HAVE_FIGURE.test(html)) return html;
  return html
    .replace(SIGN_BEFORE_TAG, '$2$1')
    .replace(FIGURE, (figure) => (STAYS_IN_ORDER.test(figure) ? figure : `<bdo dir="ltr">${figure}</bdo>`));
}
