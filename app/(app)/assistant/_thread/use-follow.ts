import { type RefObject, useCallback, useLayoutEffect, useRef, useState } from 'react';

const NEAR_END = 24;

interface Follow {
  scroller: RefObject<HTMLDivElement | null>;
  following: boolean;
  toEnd: () => void;
}

/** Keeps the end of the list in view as it grows, until the user scrolls up or opens something to read it. */
export function useFollow(): Follow {
  const scroller = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const [following, setFollowing] = useState(true);

  const toEnd = useCallback(() => {
    follows.current = true;
    setFollowing(true);
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, []);

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list?.firstElementChild) return;
    let lastTop = list.scrollTop;
    const isAtEnd = (): boolean => list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END;
    const note = (): void => {
      // Content that shrinks moves the list up as well, but leaves it at the very end.
      const movedUp = list.scrollTop < lastTop && list.scrollHeight - list.scrollTop - list.clientHeight > 1;
      if (movedUp) follows.current = false;
      else if (isAtEnd()) follows.current = true;
      lastTop = list.scrollTop;
      setFollowing(follows.current || isAtEnd());
    };
    const sizes = new ResizeObserver(() => {
      note();
      if (follows.current) list.scrollTop = list.scrollHeight;
      lastTop = list.scrollTop;
    });
    const holdOnFold = ({ target }: Event): void => {
      if (target instanceof Element && target.closest('summary')) follows.current = false;
    };
    sizes.observe(list);
    sizes.observe(list.firstElementChild);
    list.addEventListener('scroll', note, { passive: true });
    list.addEventListener('click', holdOnFold);
    return () => {
      sizes.disconnect();
      list.removeEventListener('scroll', note);
      list.removeEventListener('click', holdOnFold);
    };
  }, []);

  return { scroller, following, toEnd };
}
