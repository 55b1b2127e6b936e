/** A page holds a run of a battle's steps that ends with the latest, and may not yet reach the first. */
export interface Numbered {
  opening: { number: number };
}

/** How many steps come before the run. */
export const missingFrom = (steps: Numbered[]) => steps[0]?.opening.number ?? 0;

/** How many steps the battle has had. */
export const countOf = (steps: Numbered[]) => missingFrom(steps) + steps.length;

export const stepAt = <Step extends Numbered>(steps: Step[], number: number): Step | undefined =>
  steps[number - missingFrom(steps)];

/** Those before a number, or with none all of them. */
export const stepsBefore = <Step extends Numbered>(steps: Step[], number = Infinity) =>
  steps.filter(({ opening }) => opening.number < number);
