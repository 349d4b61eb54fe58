// The teacher and each student are known by a cookie, and by nothing else.
import { useAnswer } from "../shared/requests.js";

export const useCookieBlocked = () => useAnswer("/api/cookie").answer?.kept === false;
