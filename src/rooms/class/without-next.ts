import type { ArrowOffer } from '../../engine/play/offers.ts';
import type { Scene } from '../../engine/play/scene.ts';

/** The scene without its later moves, and without which automatic arrow will be taken. */
export function withoutNext(scene: Scene): Scene {
  const { timeline, arrows, ruledOut } = scene;
  const nearby = timeline.nearby.filter(({ move }) => move <= timeline.move);
  const possible = arrows.filter(({ arrow }) => !ruledOut.includes(arrow.id));
  const isChoice = scene.next === 'automatic' && possible.length > 1;
  const hide = ({ arrow, event }: ArrowOffer): ArrowOffer => ({ arrow, event, status: 'unknown' });
  return {
    ...scene,
    timeline: { ...timeline, nearby },
    arrows: isChoice ? arrows.map(hide) : arrows,
  };
}
