// Upload this in place of the site's service-worker.js. At each browser's next visit, it deletes the offline copy and
// then itself. Players' progress stays.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) =>
  event.waitUntil(
    caches.delete(`find-your-dogs:${self.registration.scope}`).then(() => self.registration.unregister()),
  ),
);
