// A made-up term, as a lecturer would download it, for the tests and the benchmark.
import { strToU8, zipSync } from "fflate";
import { handInHunts } from "./students.js";

/** @typedef {{ name: string, id: string, mail: string, codes: (string | undefined)[] }} Student */
/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} File */

const GIVEN =
  "Zoë José Priya Olivia Hamish Aroha Minh Fatima Lars Chloé Tariq Yuki Ingrid Mateo Noor Declan Sienna Kwame Elif Bao";
const FAMILY = "O'Brien García Nair Walker Nguyễn Müller Haddad Tanaka Kowalski Rossi Dubois Okafor Singh Petrov Costa";
const WORKSHEET =
  'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Online text","Last modified (grade)","Feedback comments"';

/** The ways that one student types their name from week to week. @type {((name: string) => string)[]} */
const SPELLINGS = [
  (name) => name,
  (name) => name.toLowerCase(),
  (name) => name.normalize("NFD").replace(/[\u0300-\u036f']/g, ""),
  (name) => name.split(" ").reverse().join(", "),
];

/** @param {string} name @param {string | Uint8Array} content @returns {File} */
const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** Moodle's, which is another each week. @param {number} week @param {number} index */
const participant = (week, index) => 1000 * (week + 1) + index;

/** Each gives a week's work, from each student who has some. @type {((week: number, students: Student[]) => File)[]} */
const CHANNELS = [
  (week, students) => worksheet(week, students, true),
  (week, students) => {
    const pages = students.flatMap(({ name, codes }, index) => {
      const folder = `${name.replace("'", "")}_${participant(week, index)}_assignsubmission_onlinetext`;
      return codes[week]
        ? [[`${folder}/onlinetext.html`, strToU8(`<html><body><p>${codes[week]}</p></body></html>`)]]
        : [];
    });
    return file(`Week ${week + 1} submissions.zip`, zipSync(Object.fromEntries(pages)));
  },
  (week, students) => {
    const mails = students
      .filter(({ codes }) => codes[week])
      .map(({ mail, codes }) => {
        const headers = `From: ${mail}\nContent-Type: text/html\nContent-Transfer-Encoding: base64`;
        const body = btoa(`<div>${codes[week]?.replace(/.{30}/g, "$&<wbr>")}</div>`);
        return `From ${mail} Thu Dec 31 06:37:26 2026\n${headers}\n\n${body}\n\n`;
      });
    return file(`Week ${week + 1}.mbox`, mails.join(""));
  },
  (week, students) =>
    file(`Week ${week + 1} chat.txt`, students.map(({ codes }) => `[09:41] ${codes[week] ?? "Away"}`).join("\n")),
];

/** @param {number} week @param {Student[]} students @param {boolean} hasText */
export function worksheet(week, students, hasText) {
  const rows = students.map(({ name, mail, codes }, index) => {
    const text = (hasText && codes[week]) || "";
    return `"Participant ${participant(week, index)}","${name}",${mail},Submitted,,20.00,Yes,-,${text},-,`;
  });
  return file(`Grades-week-${week + 1}.csv`, `\ufeff${[WORKSHEET, ...rows].join("\n")}\n`);
}

/**
 * The first two students are both Wei Chen, and only one of them types an ID. Each of the rest misses one week in 13.
 * @param {number} size Up to 300. @param {number} weeks
 */
export function term(size, weeks) {
  const [given, family] = [GIVEN, FAMILY].map((names) => names.split(" "));
  /** @type {Student[]} */
  const students = Array.from({ length: size }, (_, index) => {
    const name = index < 2 ? "Wei Chen" : `${given[index % given.length]} ${family[Math.floor(index / given.length)]}`;
    const id = String(index + 1).padStart(6, "0");
    const codes = Array.from({ length: weeks }, (_, week) => {
      const how = { seed: week * size + index, slips: (index % 7) / 25, id: index % 3 ? "" : id };
      const query = `assignment=Week ${week + 1}&preset=careful&hunts=3&coach=after`;
      const isAway = index >= 2 && (index + week) % 13 === 0;
      return isAway ? undefined : handInHunts(SPELLINGS[(index + week) % SPELLINGS.length](name), query, how);
    });
    return { name, id, mail: `s${index + 1}@example.invalid`, codes };
  });
  const list = ["Student ID;Name;Email", ...students.map(({ id, name, mail }) => `${id};${name};${mail}`)].join("\r\n");
  const work = Array.from({ length: weeks }, (_, week) => CHANNELS[week % CHANNELS.length](week, students));
  return { students, roster: file("Class list.csv", list), work };
}
