import { type Inputs, useEffect, useState } from "preact/hooks";

/**
 * Loads once each time that `inputs` change, and gives the last result. A reply for earlier inputs that comes late is
 * dropped. `load` must not reject, and gives undefined where there is nothing to load.
 */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: Inputs): T | undefined {
  const [loaded, setLoaded] = useState<T>();
  useEffect(() => {
    let current = true;
    void load()?.then((result) => current && setLoaded(result));
    return () => {
      current = false;
    };
  }, inputs);
  return loaded;
}
