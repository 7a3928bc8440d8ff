/**
 * A classic script in old syntax, because it has to run where the game cannot.
 * It owns the panel that says what is wrong; the page raises one with a "trouble" event.
 */
(function () {
  /** @param {string} cause the data-cause of one of the panel's messages, or "" for none */
  function show(cause) {
    var messages = document.querySelectorAll("#trouble [data-cause]");
    for (var i = 0; i < messages.length; i++) {
      if (messages[i].getAttribute("data-cause") === cause) messages[i].removeAttribute("hidden");
      else messages[i].setAttribute("hidden", "");
    }
    document.body.setAttribute("data-trouble", cause);
    if (cause)
      document.body.setAttribute("data-state", cause === "elsewhere" ? "loading" : "error");
  }

  var modern =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    "Worker" in window &&
    "HTMLDialogElement" in window &&
    "toReversed" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");

  document.addEventListener("trouble", function (event) {
    show(/** @type {CustomEvent<string>} */ (event).detail);
  });
  if (location.protocol === "file:") show("file");
  else if (!modern) show("browser");
  else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "app.js";
    script.onerror = function () {
      show("download");
    };
    document.head.appendChild(script);
  }
  document.addEventListener("click", function (event) {
    if (event.target instanceof Element && event.target.hasAttribute("data-reload"))
      location.reload();
  });
})();
