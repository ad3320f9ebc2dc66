// Gives each page of a built site what a chat shows for its link: a title, a line and a picture.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A page with none of its own, by this name or by its folder's, has the poster. @type {Record<string, string>} */
const PICTURES = { learn: "school" };

/** A picture needs a full address, so there is none without the site's. @param {string} site @param {string[]} pages @param {string} [address] */
export function addPreviews(site, pages, address) {
  for (const page of pages) {
    const text = readFileSync(join(site, page), "utf8");
    const picture = pictureOf(page);
    const properties = {
      type: "website",
      site_name: "Find Your Dogs",
      title: /<title>(.*?)<\/title>/.exec(text)?.[1].replaceAll('"', "&quot;"),
      description: /<meta name="description" content="(.*?)">/.exec(text)?.[1],
      image:
        address &&
        new URL(`previews/${picture}`, address.replace(/\/?(index\.html)?$/, "/")).href.replaceAll("&", "&amp;"),
    };
    const tags = Object.entries(properties).map(([name, value]) =>
      value ? `<meta property="og:${name}" content="${value}">` : "",
    );
    if (address) {
      tags.push('<meta name="twitter:card" content="summary_large_image">');
      cpSync(`docs/pictures/${picture}`, join(site, "previews", picture));
    }
    writeFileSync(
      join(site, page),
      text.replace("</title>", () => `</title>${tags.join("")}`),
    );
  }
}

/** @param {string} page */
function pictureOf(page) {
  const [name] = page.split(/[./]/);
  const own = `${PICTURES[name] ?? name}.jpg`;
  return existsSync(`docs/pictures/${own}`) ? own : "poster.jpg";
}
