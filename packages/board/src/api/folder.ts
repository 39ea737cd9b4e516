import type { FolderToolMap } from "@taskloom/tools";
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { useLive } from "../state/use-live.js";
import { post, refusalOf } from "./request.js";

// What an agent is doing changes without any change to the list.
export const AGENT_POLL_MS = 1500;

export const callFolder = <Name extends keyof FolderToolMap>(
  name: Name,
  args: FolderToolMap[Name]["input"],
): Promise<FolderToolMap[Name]["output"]> => post(name, args);

/** The server's own folder. It is undefined for those who may not see its code, and while it loads. */
export type Folder = FolderToolMap["get_folder"]["output"] | undefined;

export const FolderContext = createContext<Folder>(undefined);
export const useFolder = (): Folder => useContext(FolderContext);

export function useLiveFolder(): Folder {
  const isOffered = useRef(true);
  const load = async (): Promise<Folder> => {
    if (!isOffered.current) return undefined;
    return callFolder("get_folder", {}).catch((error) => {
      if (refusalOf(error)?.reason !== "unknown_tool") throw error;
      isOffered.current = false;
      return undefined;
    });
  };
  const live = useLive(load, [], (folder) => folder?.dispatcher && AGENT_POLL_MS);
  // Agents must not seem to be at work while the server cannot be asked.
  return live.data && live.error ? { branch: live.data.branch } : live.data;
}
