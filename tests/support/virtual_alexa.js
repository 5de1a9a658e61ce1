// Says each sentence to a skill through virtual-alexa, and prints what came of each as JSON.
// Arguments: virtual-alexa's folder, the interaction model, the skill's URL, then the sentences.

const [library, model, url, ...sentences] = process.argv.slice(2);
const { VirtualAlexa } = require(library);

async function main() {
  const alexa = VirtualAlexa.Builder().skillURL(url).interactionModelFile(model).create();
  let intent = "";
  alexa.filter(({ request }) => (intent = request.intent?.name ?? request.type));
  const turns = [];
  for (const sentence of [undefined, ...sentences]) {
    const { response } = await (sentence ? alexa.utter(sentence) : alexa.launch());
    turns.push({ intent, ssml: response.outputSpeech.ssml });
  }
  console.log(JSON.stringify(turns));
}

main();
