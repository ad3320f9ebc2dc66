// The single file's script. In a SCORM package it also reports to the course.
import { startPage } from "../../www/app/whole-page.js";
import { launchPackage } from "../scorm/launch.js";

if (document.body.hasAttribute("data-gradebook")) launchPackage();
else startPage();
