export type Pane = 'army' | 'orders' | 'talk';
export type Height = 'folded' | 'half' | 'tall';

/** Which of a battle's panels are shown. */
export class Panes {
  /** The one that a narrow screen has room for. */
  front = $state<Pane>('orders');
  /** Of the panel under the table, on an upright screen. */
  height = $state<Height>('half');
  /** On a wide screen the army list and the chat fold away. */
  isArmyOpen = $state(true);
  isTalkOpen = $state(false);

  show(pane: Pane) {
    this.front = pane;
    if (pane === 'talk') this.isTalkOpen = true;
    if (this.height === 'folded') this.height = 'half';
  }
}
