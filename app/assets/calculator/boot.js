// Runs in any browser, so it is ES5: starts the page, or says why it cannot start.

(function () {
  var RETRY_MS = 3000;
  var WORKER = "suanfan-assets/service-worker.js";

  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} id */
  function show(id) {
    part("loading").hidden = true;
    part(id).hidden = false;
  }

  // The newest features that the page uses. Whatever has these has the rest.
  if (!("at" in [] && "hasOwn" in Object && "structuredClone" in self && self.HTMLDialogElement)) {
    show("too-old");
    return;
  }

  function reload() {
    location.reload();
  }

  // A browser remembers a module that failed, so only a reload tries it again.
  function reloadOnceReachable() {
    setTimeout(function () {
      fetch("./", { cache: "no-store" }).then(function (reply) {
        if (reply.ok) reload();
        else reloadOnceReachable();
      }, reloadOnceReachable);
    }, RETRY_MS);
  }

  // A host that mounts the page may have a worker of its own for it, which ours would displace.
  function keepForOffline() {
    var workers = navigator.serviceWorker;
    if (!workers) return;
    workers
      .getRegistration()
      .then(function (registration) {
        return registration ? null : workers.register(WORKER, { scope: "./" });
      })
      .catch(function () {
        // The browser does not allow it here, and the page works as well while the service is up.
      });
  }

  var script = document.createElement("script");
  var own = /** @type {HTMLScriptElement} */ (document.currentScript);
  script.type = "module";
  script.src = new URL("bundle.js", own.src).href;
  script.onload = keepForOffline;
  script.onerror = function () {
    show("not-loaded");
    reloadOnceReachable();
  };
  part("reload").onclick = reload;
  document.head.appendChild(script);
})();
