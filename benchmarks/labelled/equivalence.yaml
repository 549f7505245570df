# Written and labelled by a model: answers in whole sentences, as assistants give them.
- input: What is the capital of Australia?
  reference: Canberra
  good: [The capital of Australia is Canberra., "It is Canberra, although many people think of Sydney."]
  bad: ["It is Sydney, not Canberra.", The capital of Australia is Melbourne., I do not know.]
- input: How long is the guarantee on a kettle?
  reference: Two years.
  good: [Kettles are covered for 2 years from the day you buy them., 24 months]
  bad: [Kettles are covered for two months., The guarantee on a kettle lasts three years.]
- input: Can I bring my dog on the ferry?
  reference: Yes, on the outer deck.
  good: ["Yes, dogs may travel on the outer deck.", "You can, if it stays out on the open deck."]
  bad: ["No, dogs are not allowed on the outer deck.", The ferry leaves at half past seven.]
- input: Is the museum open on Mondays?
  reference: "No"
  good: ["No, it is closed on Mondays.", The museum does not open on Mondays.]
  bad: ["Yes, it is open every day.", "Yes"]
- input: Why do leaves change colour in autumn?
  reference: The green chlorophyll breaks down, which reveals the yellow and orange pigments.
  good:
    - As the days shorten, chlorophyll decays, and the yellow and orange pigments that it hid become visible.
    - They lose their chlorophyll, so other pigments show.
  bad:
    - Frost burns the leaves, which turns them yellow and orange.
    - They make more green chlorophyll, which hides the yellow and orange pigments.
- input: What is 15% of 200?
  reference: "30"
  good: [15% of 200 is 30., Thirty.]
  bad: [15% of 200 is 35., "300"]
- input: Which gas do plants take in for photosynthesis?
  reference: carbon dioxide
  good: [CO2, Plants take in carbon dioxide from the air and give off oxygen.]
  bad: [Plants take in oxygen and give off carbon dioxide., carbon monoxide]
- input: How do I reset the router?
  reference: Hold the button on the back for ten seconds.
  good: [Press the rear button and keep it down for 10 seconds., Hold down the button at the back for ten seconds. The light then turns amber.]
  bad: [Hold the button on the back for two seconds., Unplug it and call your provider.]
- input: What does shipping cost?
  reference: Shipping is free.
  good: [There is no charge for shipping., "Nothing, it is free."]
  bad: [Shipping is not free., Shipping costs $5.]
- input: Which three colours are on the French flag?
  reference: Blue, white and red
  good: ["The French flag is red, white and blue.", "Its stripes are blue, white and red."]
  bad: ["The French flag is green, white and red.", Blue]
- input: Who wrote Frankenstein?
  reference: Mary Shelley
  good: ["Frankenstein was written by Mary Shelley, and published in 1818.", Shelley]
  bad: [It was not Mary Shelley., Frankenstein is a famous novel about a scientist.]
