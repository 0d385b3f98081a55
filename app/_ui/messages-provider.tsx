'use client';

export { IntlProvider as MessagesProvider } from 'use-intl/react';
