export interface ActionSuccess<Data = unknown> {
  ok: true;
  /** Shown as a toast. */
  message?: string;
  /** Gives the toast an Undo. */
  changeId?: number;
  data?: Data;
}

export interface ActionFailure {
  ok: false;
  code: string;
  message: string;
  hint?: string;
  field?: string;
}

export type ActionResult<Data = unknown> = ActionSuccess<Data> | ActionFailure;

export function failureText({ message, hint }: ActionFailure): string {
  return hint ? `${message} ${hint}` : message;
}
