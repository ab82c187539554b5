import type { BattleReplay } from '../api/types';

export interface Spot {
  x: number;
  y: number;
}

/** One actor at one moment. */
export interface Pose extends Spot {
  /** Its place in the replay's list of actors. */
  actor: number;
  present: boolean;
  heading: number;
  health: number;
  state: string;
  command: string;
  /** Lines of label, tab and value. */
  facts: string;
  goal?: Spot;
}

interface Key {
  frame: number;
  pose: Pose;
}

/** A replay, which has only changes, as something that can be looked at anywhere. */
export class Film {
  private readonly tracks: Key[][];

  constructor(readonly replay: BattleReplay) {
    this.tracks = replay.actors.map(() => []);
    replay.frames.forEach(({ rows }, frame) => {
      for (const row of rows) {
        const pose = this.read(row);
        this.tracks[pose.actor]?.push({ frame, pose });
      }
    });
  }

  get last(): number {
    return this.replay.frames.length - 1;
  }

  tick(frame: number): number {
    return this.replay.frames[Math.floor(frame)]?.tick ?? 0;
  }

  text(place: number | undefined): string {
    return this.replay.texts[place ?? -1] ?? '';
  }

  /** A tick as minutes and seconds since the start, with hours if there are any. */
  clock(tick: number): string {
    const time = new Date(tick * this.replay.field.seconds * 1000).toISOString().slice(11, 19);
    return time.replace(/^00:/, '');
  }

  /** The place of an actor's side: 0 for the attacker. */
  side(actor: number): number {
    const side = this.replay.actors[actor]?.side;
    return this.replay.field.sides.findIndex(({ id }) => id === side);
  }

  /** Everything that has appeared by a frame. Between frames, actors glide. */
  poses(frame: number): Pose[] {
    return this.tracks.flatMap((_, actor) => this.pose(actor, frame) ?? []);
  }

  pose(actor: number, frame: number): Pose | undefined {
    const track = this.tracks[actor] ?? [];
    const place = track.findLastIndex((key) => key.frame <= frame);
    const [now, next] = [track[place]?.pose, track[place + 1]];
    if (!now || next?.frame !== Math.floor(frame) + 1) return now;
    const part = frame % 1;
    const turn = ((next.pose.heading - now.heading + 540) % 360) - 180;
    return {
      ...now,
      x: now.x + (next.pose.x - now.x) * part,
      y: now.y + (next.pose.y - now.y) * part,
      heading: now.heading + turn * part,
    };
  }

  /** Where an actor has been up to a frame. */
  trail(actor: number, frame: number): Spot[] {
    return (this.tracks[actor] ?? []).filter((key) => key.frame <= frame).map(({ pose }) => pose);
  }

  private read(row: number[]): Pose {
    const [actor = 0, present, x = 0, y = 0, heading = 0, health = 0, ...rest] = row;
    const [state, command, facts, goalX, goalY] = rest;
    return {
      actor,
      present: present === 1,
      x,
      y,
      heading,
      health,
      state: this.text(state),
      command: this.text(command),
      facts: this.text(facts),
      goal: goalX === undefined || goalY === undefined ? undefined : { x: goalX, y: goalY },
    };
  }
}
