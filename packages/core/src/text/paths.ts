/** Whether the path is this folder, or lies below it. */
export const isUnder = (folder: string | undefined, path: string | undefined): boolean =>
  folder !== undefined && path !== undefined && `${path}/`.startsWith(folder.endsWith('/') ? folder : `${folder}/`);
