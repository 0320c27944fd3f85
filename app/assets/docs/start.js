window.SwaggerUIBundle({
  dom_id: "#browser",
  url: new URL("openapi.yaml", location.href).href,
  validatorUrl: null, // the default would call an outside service
  deepLinking: true,
});
