import type { APIRoute } from 'astro';
import { readSite } from '../build/content/site.ts';
import { inLanguage } from '../build/content/values.ts';
import { siteTranslator } from '../build/content/wording.ts';
import { pathTo } from '../site/browser/links.ts';

export const GET: APIRoute = () => {
  const {
    name = '',
    languages: [locale],
  } = readSite();
  const t = siteTranslator(locale);
  return Response.json({
    id: pathTo(),
    start_url: pathTo(),
    scope: pathTo(),
    name: inLanguage(name, locale) || t('site.name'),
    description: t('site.tagline'),
    display: 'standalone',
    background_color: '#f6f3ec',
    theme_color: '#1b5a46',
    icons: [192, 512].map((size) => ({
      src: pathTo(`icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  });
};
