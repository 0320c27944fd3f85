// Runs in any browser, so it is ES5: starts the page, or says why it cannot start.

(function () {
  var RETRY_MS = 3000;

  function show(id) {
    document.getElementById("loading").hidden = true;
    document.getElementById(id).hidden = false;
  }

  // The newest features that the page uses. Whatever has these has the rest.
  if (!([].at && Object.hasOwn && window.structuredClone && window.HTMLDialogElement)) {
    show("too-old");
    return;
  }

  function reload() {
    location.reload();
  }

  // A browser remembers a module that failed, so only a reload tries it again.
  function reloadOnceReachable() {
    setTimeout(function () {
      fetch(script.src, { cache: "no-store" }).then(function (reply) {
        if (reply.ok) reload();
        else reloadOnceReachable();
      }, reloadOnceReachable);
    }, RETRY_MS);
  }

  var script = document.createElement("script");
  script.type = "module";
  script.src = new URL("main.js", document.currentScript.src).href;
  script.onerror = function () {
    show("not-loaded");
    reloadOnceReachable();
  };
  document.getElementById("reload").onclick = reload;
  document.head.appendChild(script);
})();
