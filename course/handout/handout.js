// The single file's script. In a SCORM package it also reports to the course.
import { startPage } from "../../www/app/whole-page.js";
import { connectGradebook } from "../scorm/footer.js";

startPage(document.body.hasAttribute("data-gradebook") ? connectGradebook() : undefined);
