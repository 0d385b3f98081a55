import type { Locale } from '@/lib/i18n/locales';

/** Made-up texts in the style of banks: two purchases and a deposit, among balances and a one-time code. */
export const BANK_MESSAGES: Record<Locale, string> = {
  en: `POS purchase. Card *4821. SAR 86.50 at TAMIMI MARKETS on 2026-08-17 19:42. Available balance SAR 7,310.25

Your one-time code is 552914 for a payment of SAR 349.00. Do not share it.

Online purchase. Card *4821. SAR 23.00 at CAREEM on 2026-08-18 08:15. Available balance SAR 7,287.25

Incoming transfer of SAR 1,200.00 to account *0937 on 2026-08-18 13:05. Available balance SAR 8,487.25`,
  ar: `شراء عبر نقاط البيع
بطاقة: 4821*
مبلغ: 86.50 ر.س
لدى: أسواق التميمي
في: 2026-08-17 19:42
الرصيد: 7,310.25 ر.س

رمز التحقق 552914 لعملية بمبلغ 349.00 ر.س. لا تشاركه مع أحد.

شراء إنترنت
بطاقة: 4821*
مبلغ: 23.00 ر.س
لدى: كريم
في: 2026-08-18 08:15
الرصيد: 7,287.25 ر.س

حوالة واردة
مبلغ: 1,200.00 ر.س
إلى حساب: 0937*
في: 2026-08-18 13:05
الرصيد: 8,487.25 ر.س`,
  fa: `خرید از هایپراستار
کارت ۴۸۲۱
مبلغ: ۸٬۶۵۰٬۰۰۰ ریال
مانده: ۷۳۱٬۰۲۵٬۰۰۰ ریال
۱۴۰۵/۰۵/۲۶ ۱۹:۴۲

رمز پویا: ۵۵۲۹۱۴
مبلغ: ۳۴٬۹۰۰٬۰۰۰ ریال

خرید اینترنتی از اسنپ
کارت ۴۸۲۱
مبلغ: ۲٬۳۰۰٬۰۰۰ ریال
مانده: ۷۲۸٬۷۲۵٬۰۰۰ ریال
۱۴۰۵/۰۵/۲۷ ۰۸:۱۵

واریز به حساب ۰۹۳۷
مبلغ: ۱۲۰٬۰۰۰٬۰۰۰ ریال
مانده: ۸۴۸٬۷۲۵٬۰۰۰ ریال
۱۴۰۵/۰۵/۲۷ ۱۳:۰۵`,
};
