/** Every command, with a line for each of its flags. */
export function commandLines(command, path = "command") {
  const own = `${path} ${command.name()}`;
  return [
    own,
    ...command.options.map(({ long }) => `${own} ${long}`),
    ...command.commands.flatMap((each) => commandLines(each, own)),
  ];
}
