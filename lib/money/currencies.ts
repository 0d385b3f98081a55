/**
 * ISO 4217 codes by their number of decimals. Stored amounts depend on these, so they never change and never come
 * from `Intl`. The rial has none in practice, and the toman (IRT) has one: its minor unit is the rial.
 */
const CODES_BY_EXPONENT = [
  'BIF CLP DJF GNF IRR ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF',
  'IRT',
  `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY COP CRC
   CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR JMD KES
   KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK
   NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB
   TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW ZWG`,
  'BHD IQD JOD KWD LYD OMR TND',
];

const EXPONENTS = new Map(
  CODES_BY_EXPONENT.flatMap((codes, exponent) => codes.split(/\s+/).map((code) => [code, exponent] as const)),
);

/** An upper-case code from `CURRENCIES`. */
export type Currency = string;

export const CURRENCIES: readonly Currency[] = [...EXPONENTS.keys()].sort();

export function isCurrency(code: string): boolean {
  return EXPONENTS.has(code);
}

export function exponentOf(currency: Currency): number {
  const exponent = EXPONENTS.get(currency);
  if (exponent === undefined) throw new RangeError('Unknown currency');
  return exponent;
}

/** The currency whose smallest unit this one counts in: itself, or the rial for the toman. */
export function unitOf(currency: Currency): Currency {
  return currency === 'IRT' ? 'IRR' : currency;
}

/** True when a count of minor units means the same in both: one currency, or rial and toman. */
export function shareMinorUnit(one: Currency, other: Currency): boolean {
  return unitOf(one) === unitOf(other);
}
