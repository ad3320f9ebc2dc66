// <find-your-dogs>, for other people's pages.
import { defineElement } from "./app/element.js";

defineElement({});
