import { isAsSent } from '../dice/echo';
import type { Order } from '../generated';

/**
 * Brings together, unit by unit, orders written here and those that the server now holds.
 * `known` are the lists that it may hold without anyone else's doing: the one that `mine` was begun
 * from, then any that was sent. Where both have changed a unit, what the server acknowledged stands.
 */
export function merge(known: Order[][], mine: Order[], held: Order[]) {
  const orders: Order[] = [];
  let [isMine, clashed] = [true, false];
  for (const unit of new Set([...mine, ...held].map((order) => order.unit))) {
    const of = (list: Order[] = []) => list.find((order) => order.unit === unit);
    const isTheirs = ![mine, ...known].some((list) => isAsSent(of(list), of(held)));
    isMine &&= !isTheirs;
    clashed ||= isTheirs && !isAsSent(of(mine), of(known[0]));
    const order = of(isTheirs ? held : mine);
    if (order) orders.push(order);
  }
  return { orders: isMine ? mine : orders, clashed };
}
