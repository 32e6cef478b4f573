// Each issue's words.js calls shelve(). What people wrote is only ever set as text.
"use strict";

const SHOWN = 5, BEFORE = 70, AFTER = 150; // passages in one issue; letters round a find
const query = new URLSearchParams(location.search).get("q") || "";
const issues = new Map([...document.querySelectorAll("#found li")].map(li => [li.dataset.folder, li]));
const tally = { passages: 0, issues: 0, waiting: issues.size, lost: 0 };

// Letter for letter, so that a place in the folded text is the same place in the printed one.
function fold(text) {
  return text
    .replace(/[\u00c0-\u052f\u1e00-\u1fff]/g, letter => letter.normalize("NFD")[0])
    .replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[‐–—]/g, "-").toLowerCase();
}

const terms = [...fold(query.normalize()).matchAll(/"([^"]+)"|[^\s"]+/g)]
  .map(match => (match[1] || match[0]).trim().replace(/\s+/g, " ")).filter(Boolean);

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function excerpt(folder, [anchor, heading, text]) {
  const start = fold(text).indexOf(terms[0]), end = start + terms[0].length;
  const before = start > BEFORE ? text.slice(start - BEFORE, start).replace(/^\S*/, "…") : text.slice(0, start);
  const after = end + AFTER < text.length ? text.slice(end, end + AFTER).replace(/\S*$/, "…") : text.slice(end);
  const link = element("a", heading || "Read on");
  link.href = `${folder}/issue.html#${anchor}`;
  return [element("h3", link), element("p", before, element("mark", text.slice(start, end)), after)];
}

function shelve(folder, passages) {
  const found = passages.filter(passage => {
    const text = fold(passage[2]);
    return terms.every(term => text.includes(term));
  });
  if (!found.length) return;
  const issue = issues.get(folder);
  issue.append(...found.slice(0, SHOWN).flatMap(passage => excerpt(folder, passage)));
  if (found.length > SHOWN) {
    const rest = found.slice(SHOWN).flatMap(passage => excerpt(folder, passage));
    issue.append(element("details", element("summary", `${found.length - SHOWN} more`), ...rest));
  }
  issue.hidden = false;
  tally.passages += found.length;
  tally.issues += 1;
}

function report() {
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const result = tally.passages ? `${counted(tally.passages, "passage")} in ${counted(tally.issues, "issue")}.` : "Nothing was found.";
  const lost = tally.lost ? ` ${counted(tally.lost, "issue")} could not be searched.` : "";
  document.getElementById("status").textContent = tally.waiting ? "Searching…" : result + lost;
}

document.querySelector("input").value = query;
if (terms.length) {
  report();
  for (const folder of issues.keys()) {
    const script = element("script");
    script.src = `${folder}/words.js`;
    script.onload = script.onerror = event => {
      tally.waiting -= 1;
      tally.lost += event.type === "error";
      report();
    };
    document.head.append(script);
  }
}
