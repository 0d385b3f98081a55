import { expect, type Locator, type Page } from '@playwright/test';
import { expense } from './assistant';
import type { ScriptedCall } from './provider/script';

/** The assistant page, as a test drives it. */
export class ChatPage {
  readonly field: Locator;
  readonly messages: Locator;
  /** The latest reply. */
  readonly reply: Locator;
  readonly text: Locator;
  readonly cards: Locator;

  constructor(private readonly page: Page) {
    this.field = page.locator('main textarea');
    this.messages = page.locator('[data-role=user]');
    this.reply = page.locator('[data-latest]');
    this.text = this.reply.locator('> .md-body');
    this.cards = this.reply.locator('> [data-state]');
  }

  /** The field takes the focus once the page's scripts run. */
  async open(query = ''): Promise<this> {
    await this.page.goto(`/assistant${query}`);
    await expect(this.field).toBeFocused();
    return this;
  }

  async send(message: string): Promise<void> {
    await this.field.fill(message);
    await this.field.press('Enter');
    await expect(this.messages.last()).toHaveText(message);
  }

  async ended(): Promise<void> {
    await expect(this.reply).toHaveAttribute('aria-busy', 'false');
    await expect(this.field).toBeEnabled();
  }

  async ask(message: string): Promise<void> {
    await this.send(message);
    await this.ended();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }
}

export function create(...descriptions: string[]): ScriptedCall {
  return {
    name: 'CreateTransactions',
    arguments: { transactions: descriptions.map((description) => expense({ description })) },
  };
}

export const LIST: ScriptedCall = { name: 'ListTransactions', arguments: {} };
