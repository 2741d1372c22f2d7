import type { VNode } from "preact";
import { grouped } from "../../model/base/text.ts";
import { Icon, type IconName } from "./icon.tsx";

interface StatProps {
  icon: IconName;
  label: string;
  value: number | string;
}

/** A figure in the bar. */
export function Stat({ icon, label, value }: StatProps): VNode {
  return (
    <span class="stat" data-stat={label}>
      <Icon name={icon} />
      <span class="label">{label}</span>
      <b>{typeof value === "number" ? grouped(value) : value}</b>
    </span>
  );
}
