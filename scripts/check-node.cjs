// Runs before anything is installed. The tools that build and test this repository need a newer Node than the product does.

const [major, minor] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major >= 24)) {
  console.error(`Building this repository needs Node 20.19+, 22.13+ or 24+, and this is ${process.version}.`);
  console.error('The installed command needs only Node 20.12: npm install -g "./$(npm pack --silent)"');
  process.exit(1);
}
