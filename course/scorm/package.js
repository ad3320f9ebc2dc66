// Wraps the single file as a SCORM 1.2 package.
import { strToU8, zipSync } from "fflate";

// It has no mastery score, which would make Moodle overwrite the status.
/** @param {string} title As XML. */
const manifest = (title) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="find-your-dogs" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="hunts" identifierref="game">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/** @param {string} page @param {string | null} assignment */
export function scormPackage(page, assignment) {
  const title = new XMLSerializer().serializeToString(
    new Text(assignment ? `Find Your Dogs: ${assignment}` : "Find Your Dogs"),
  );
  const zip = zipSync({ "imsmanifest.xml": strToU8(manifest(title)), "index.html": strToU8(page) });
  return /** @type {Uint8Array<ArrayBuffer>} */ (zip);
}
