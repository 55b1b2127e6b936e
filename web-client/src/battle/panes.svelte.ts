export type Pane = 'army' | 'orders' | 'talk';
export type Height = 'folded' | 'half' | 'tall';
export type DialogName =
  | ('briefing' | 'help' | 'players' | 'invite' | 'spectators' | 'alerts' | 'move')
  | ('flag' | 'propose' | 'offer-draw' | 'withdraw' | 'resign' | 'claim');

/** Which of a battle's panels are shown. */
export class Panes {
  /** The one that a narrow screen has room for. */
  front = $state<Pane>('orders');
  /** Of the panel under the table, on an upright screen. */
  height = $state<Height>('half');
  /** On a wide screen the army list and the chat fold away. */
  isArmyOpen = $state(true);
  isTalkOpen = $state(false);
  dialog = $state<DialogName>();

  show(pane: Pane) {
    this.front = pane;
    if (pane === 'talk') this.isTalkOpen = true;
    if (this.height === 'folded') this.height = 'half';
  }
}
