import type { Scene } from "../script";
import { BILLING_SCENES } from "./billing";
import { CHECKOUT_SCENES } from "./checkout";
import { CHINA_SCENES } from "./china";
import { POLLUTION_SCENES } from "./pollution";
import { RESEARCH_SCENES } from "./research";
import { STALENESS_SCENES } from "./staleness";
import { SUPPORT_SCENES } from "./support";

export { ROUTINES } from "./routines";
export { DELETION, UPKEEP } from "./upkeep";

export const SCENES: Scene[] = [
  ...BILLING_SCENES,
  ...CHECKOUT_SCENES,
  ...CHINA_SCENES,
  ...RESEARCH_SCENES,
  ...SUPPORT_SCENES,
  ...POLLUTION_SCENES,
  ...STALENESS_SCENES,
];
