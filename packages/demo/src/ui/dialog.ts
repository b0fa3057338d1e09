import { element } from './element.ts';

/** Asks a question in a modal dialog, and gives the answer that was pressed. Escape gives the last, which has the focus. */
export function ask<Answer extends string>(
  question: (Node | string)[],
  ...answers: Answer[]
): Promise<Answer> {
  const safest = answers[answers.length - 1];
  const choices = answers.map((value) => element('button', { value, autofocus: value === safest }, value));
  const dialog = element(
    'dialog',
    {},
    element('p', {}, ...question),
    element('form', { method: 'dialog', className: 'buttons' }, ...choices),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve((dialog.returnValue as Answer) || safest);
    };
  });
}
