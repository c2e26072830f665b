export const Freshcut = async () => ({});
