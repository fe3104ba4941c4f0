/** IIS gives 404 for any file whose ending it does not know. */
const TYPES = {
  'application/octet-stream': [
    'pagefind',
    'pf_meta',
    'pf_index',
    'pf_fragment',
    'pf_filter',
    'bin',
  ],
  'application/wasm': ['wasm'],
  'application/json': ['json'],
  'application/manifest+json': ['webmanifest'],
  'font/woff2': ['woff2'],
  'image/svg+xml': ['svg'],
};

/** Each is removed first, since IIS refuses the whole file if it already knows one. */
const mimeMaps = Object.entries(TYPES).flatMap(([type, endings]) =>
  endings.map(
    (ending) => `      <remove fileExtension=".${ending}" />
      <mimeMap fileExtension=".${ending}" mimeType="${type}" />`,
  ),
);

/** The settings for a school's IIS server. Other servers ignore the file. */
export const webConfig = (base: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <system.webServer>
    <staticContent>
${mimeMaps.join('\n')}
    </staticContent>
    <httpProtocol>
      <customHeaders>
        <remove name="Access-Control-Allow-Origin" />
        <add name="Access-Control-Allow-Origin" value="*" />
      </customHeaders>
    </httpProtocol>
    <httpErrors>
      <remove statusCode="404" subStatusCode="-1" />
      <error statusCode="404" path="${encodeURI(base).replaceAll('&', '&amp;')}404.html" responseMode="ExecuteURL" />
    </httpErrors>
  </system.webServer>
</configuration>
`;
