import type { Direction } from '../../../dr-mario-basic/src/bottle/direction.ts';
import { PillProxy } from '../../../dr-mario-basic/src/pill/pill-proxy.ts';
import type { PlayEvents } from './play-events.ts';

/** Every move passes through the proxy, which makes it the one place to report them from. */
export class AnnouncingProxy extends PillProxy {
  constructor(private readonly events: PlayEvents) {
    super();
  }

  override move(direction: Direction): boolean {
    const moved = super.move(direction);
    if (moved) this.events.announce({ kind: 'moved' });
    return moved;
  }

  override turn(): boolean {
    const turned = super.turn();
    if (turned) this.events.announce({ kind: 'turned' });
    return turned;
  }
}
