/** The audit's page. It asks as the seat that this browser holds, or else as the public. */

import { Problem, insist } from "../shell/api.js";
import { fill, find, h } from "../shell/dom.js";
import { tokenFor } from "../shell/memory.js";
import { choiceSection } from "./choice.js";
import { auditUrl, byline, positionUrl, tag } from "./parts.js";
import { chainSection, chanceSection } from "./proof.js";
import { basisSection, eventsSection } from "./rules.js";
import { rewindSection, storySection } from "./story.js";
import { scoresSection } from "./sums.js";

/** @import { Audit } from "./types.js" */

const VERDICTS = {
  sound: "✓ Sound: it followed the rules",
  differs: "≠ Differs: today's rules would decide it otherwise",
  altered: "✕ Altered: the record cannot be trusted",
  unchecked: "? Not checked",
};

/**
 * A token that has lapsed still leaves the public's audit.
 * @param {string} table
 * @param {string} seq
 * @returns {Promise<Audit>}
 */
function fetchAudit(table, seq) {
  const path = `/tables/${table}/audit/${seq}`;
  return insist(path, { token: tokenFor(table) }).catch((error) => {
    if (error instanceof Problem && error.status === 403) return insist(path);
    throw error;
  });
}

/** @param {Audit} audit */
function pageOf(audit) {
  const readable = audit.revision !== null;
  const undone = audit.undone && tag("Undone", "plain");
  return [
    readable && h("p", { id: "byline" }, byline(audit), " ", undone),
    navigation(audit, readable),
    verdictPanel(audit),
    ...(readable
      ? [
          rewindSection(audit),
          storySection(audit),
          eventsSection(audit),
          scoresSection(audit),
          choiceSection(audit),
          basisSection(audit),
          chanceSection(audit),
        ]
      : []),
    chainSection(audit),
  ];
}

/**
 * @param {Audit} audit
 * @param {boolean} readable
 */
function navigation(audit, readable) {
  const { table, seq, latest } = audit;
  /** @type {(label: string, href: string, rel?: string) => HTMLElement} */
  const button = (label, href, rel) => h("a", { class: "button", href, rel }, label);
  return h(
    "nav",
    { class: "row", "aria-label": "This move" },
    seq > 1 && button("‹ Previous", auditUrl(audit, seq - 1), "prev"),
    seq < latest && button("Next ›", auditUrl(audit, seq + 1), "next"),
    readable && button("See the board", positionUrl(audit, seq)),
    audit.disputable && button("Dispute this move", `/tables/${table}?dispute=${seq}`),
  );
}

/** @param {Audit} audit */
function verdictPanel(audit) {
  const { verdict, reason, broken_at: broken, seq } = audit;
  return h(
    "section",
    { id: "verdict", class: `panel ${verdict}`, "aria-label": "Verdict" },
    h("strong", {}, VERDICTS[verdict]),
    h("p", {}, reason.replaceAll("`", "")),
    broken !== null &&
      broken !== seq &&
      h(
        "p",
        { class: "problem" },
        "This table's record breaks at ",
        h("a", { href: auditUrl(audit, broken) }, `move ${broken}`),
        ", so only what is public is shown.",
      ),
  );
}

/** A rule's text may be folded away, and not every browser unfolds the target of a link. */
function unfoldTarget() {
  const target = document.getElementById(location.hash.slice(1));
  target?.closest("details")?.setAttribute("open", "");
  target?.scrollIntoView();
}

const root = find("#audit");
const { table = "", seq = "" } = document.body.dataset;
try {
  fill(root, pageOf(await fetchAudit(table, seq)));
} catch (error) {
  const reason = error instanceof Error ? error.message : "The audit failed to load.";
  fill(root, h("p", { class: "problem", role: "alert" }, reason));
}
root.ariaBusy = "false";
addEventListener("hashchange", unfoldTarget);
unfoldTarget();
