/** The value with the greatest total weight, or `undefined` when there are no items. */
export function usual<Item, Value>(
  items: Iterable<Item>,
  value: (item: Item) => Value,
  weight: (item: Item) => number = () => 1,
): Value | undefined {
  const totals = new Map<Value, number>();
  for (const item of items) totals.set(value(item), (totals.get(value(item)) ?? 0) + weight(item));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}
