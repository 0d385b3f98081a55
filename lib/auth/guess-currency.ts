/** Per currency: its countries, then the cities after which its time zones are named. */
const PLACES = {
  SAR: 'SA Riyadh',
  AED: 'AE Dubai',
  KWD: 'KW Kuwait',
  QAR: 'QA Qatar',
  BHD: 'BH Bahrain',
  OMR: 'OM Muscat',
  YER: 'YE Aden',
  IQD: 'IQ Baghdad',
  JOD: 'JO Amman',
  LBP: 'LB Beirut',
  SYP: 'SY Damascus',
  ILS: 'IL PS Jerusalem Gaza Hebron',
  EGP: 'EG Cairo',
  SDG: 'SD Khartoum',
  LYD: 'LY Tripoli',
  TND: 'TN Tunis',
  DZD: 'DZ Algiers',
  MAD: 'MA Casablanca',
  MRU: 'MR Nouakchott',
  IRT: 'IR Tehran',
  AFN: 'AF Kabul',
  TJS: 'TJ Dushanbe',
  TRY: 'TR Istanbul',
  PKR: 'PK Karachi',
  INR: 'IN Kolkata Calcutta',
  BDT: 'BD Dhaka',
  MYR: 'MY Kuala_Lumpur',
  IDR: 'ID Jakarta',
  SGD: 'SG Singapore',
  PHP: 'PH Manila',
  JPY: 'JP Tokyo',
  KRW: 'KR Seoul',
  CNY: 'CN Shanghai',
  HKD: 'HK Hong_Kong',
  GBP: 'GB London',
  CHF: 'CH Zurich',
  SEK: 'SE Stockholm',
  NOK: 'NO Oslo',
  DKK: 'DK Copenhagen',
  PLN: 'PL Warsaw',
  EUR: 'DE FR ES IT NL BE AT PT IE FI GR Berlin Paris Madrid Rome Amsterdam Brussels Vienna Lisbon Dublin Helsinki Athens',
  USD: 'US New_York Detroit Chicago Denver Phoenix Los_Angeles Anchorage Honolulu',
  CAD: 'CA Toronto Vancouver Edmonton Winnipeg Halifax',
  MXN: 'MX Mexico_City',
  BRL: 'BR Sao_Paulo',
  AUD: 'AU Sydney Melbourne Brisbane Adelaide Perth',
  NZD: 'NZ Auckland',
  ZAR: 'ZA Johannesburg',
  NGN: 'NG Lagos',
  KES: 'KE Nairobi',
};

const CURRENCY_AT = new Map(
  Object.entries(PLACES).flatMap(([currency, places]) => places.split(' ').map((place) => [place, currency] as const)),
);

/** A first choice for the sign-up form. The clock says where someone lives better than their language does. */
export function guessCurrency(timeZone: string, languages: readonly string[]): string {
  const countries = languages.map((language) => /-([A-Z]{2})\b/.exec(language)?.[1]);
  const byLanguage = { ar: 'SA', fa: 'IR' }[languages[0]?.slice(0, 2) ?? ''];
  const places = [timeZone.split('/').at(-1), byLanguage ? (countries[0] ?? byLanguage) : undefined, ...countries];
  return places.map((place) => CURRENCY_AT.get(place ?? '')).find(Boolean) ?? 'USD';
}
