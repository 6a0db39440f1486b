/** @type {import("../routes.js").Route[]} */
export const coachRoutes = [];
