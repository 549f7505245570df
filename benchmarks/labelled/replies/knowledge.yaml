# Written and labelled by a model. Everything in it is made up.
- context:
    - "[1] Rate limits. The Parcelwren API allows 120 requests per minute for each live key and 30 per minute for each test key. Requests over the limit return HTTP 429 with a `Retry-After` header, which gives the number of seconds to wait. Rejected requests are not billed. We recommend exponential backoff with jitter."
    - "[2] Batch endpoint. `POST /v2/labels/batch` creates up to 50 labels and counts as a single request. Each item succeeds or fails on its own; failed items are listed in the `errors` array. The endpoint is not available with test keys."
    - "[3] Rotating keys. Only workspace owners can rotate a key, under Settings > API keys > Rotate. The new key is shown once. The old key keeps working for 24 hours unless you select Revoke now. Rotation does not change webhook secrets."
  replies:
    - input: "I keep getting 429s when creating labels with our live key. What can I do?"
      output: |
        A 429 means you've gone over the rate limit, which is **⟦120¦30⟧ requests per minute** for each live key [1].

        <none>Here's how to handle it:</none>

        1. **Respect the `Retry-After` header.** It tells you how many ⟦seconds¦milliseconds⟧ to wait before trying again [1].
        2. **Back off between retries.** Parcelwren recommends exponential backoff with jitter [1].
        3. **Create your labels in batches.** `POST /v2/labels/batch` creates up to 50 labels and counts as just one request [2].

        If one item in a batch fails, ⟦the others are unaffected¦the whole batch is rolled back⟧, and you'll find the failure in the `errors` array [2]. You aren't billed for the rejected requests, so the 429s themselves haven't cost you anything [1].

        <none>Would you like a sample retry loop in your language of choice?</none>
    - input: "How do I rotate our API key without downtime? And do keys ever expire by themselves?"
      output: |
        You can rotate without downtime because the old key keeps working for **⟦24¦72⟧ hours** after rotation.

        <none>### Steps</none>
        1. Have a workspace ⟦owner¦owner or developer⟧ open **Settings > API keys**.
        2. Select **Rotate**.
        3. Copy the new key right away, since it's only shown once.
        4. Switch your application to the new key before the old one stops working.

        **Note:** Avoid **Revoke now** if you want that overlap. Your webhook secrets stay the same⟦, so rotation gives you no need to update them¦ for a week, and are then regenerated⟧.

        <gap>The documentation I have doesn't say ⟦whether keys expire on their own¦who is allowed to rotate a key⟧.</gap> <none>Let me know if you hit any snags during the switch.</none>

- context:
    - |
      ## Annual leave
      Full-time employees at Ostrander Mills receive 26 days of annual leave a year, in addition to public holidays. Part-time employees receive a pro-rated amount. The leave year runs from 1 April to 31 March. Up to 5 unused days may be carried over automatically, and must be taken by 30 June or they are lost. Unused leave is paid out only when employment ends.
    - |
      ## Requesting leave
      Submit requests in PeopleDock under Time Off. Give at least one week's notice for up to four days, and four weeks' notice for five days or more. Your line manager should respond within three working days. Absences of more than 15 consecutive working days also need approval from the department head. Do not book travel until your request is approved.
  replies:
    - input: "I'm full time and will have 8 days left at the end of March. Can I keep them or get them paid?"
      output: |
        **You can keep some of them, but not all.** Up to 5 unused days carry over into the next leave year, which begins on ⟦1 April¦1 May⟧.

        - **No request needed:** The carry-over happens automatically.
        - **Deadline:** Carried-over days must be taken by ⟦30 June¦30 September⟧, or you'll lose them.
        - **Payment:** Unused leave is only paid out when your employment ends⟦¦ or when your manager has refused a request⟧.

        <derived>With 8 days left, you'd need to use 3 of them by 31 March to avoid losing any.</derived> You can book time off in PeopleDock under **Time Off**.

        <none>I hope you get a good break out of it!</none>
    - input: "What's the process for booking 10 working days off?"
      output: |
        For 10 working days off, you'll need to give at least **⟦four weeks'¦one week's⟧ notice**, since that applies to any request of five days or more.

        <none>**How to book**</none>
        1. Open PeopleDock and go to **Time Off**.
        2. Submit your request⟦¦ along with a handover plan⟧.
        3. Wait for your line manager, who should respond within three working days.

        You won't need the department head's approval, as that's only required for absences of more than ⟦15¦20⟧ consecutive working days. Hold off on booking any travel until the request has been approved.

        ⟦<none>Is there anything else about leave I can help with?</none>¦Would you like to hear about the scheme that lets you buy five extra days?⟧

- context:
    - |
      Document 1: Medical plan comparison (employee-only coverage, in network)
      | Plan | Monthly premium | Deductible | Primary care visit | Out-of-pocket maximum | HSA eligible |
      |---|---|---|---|---|---|
      | Core | $45 | $2,400 | 20% after deductible | $5,500 | Yes |
      | Select | $110 | $900 | $25 copay | $4,000 | No |
      | Premier | $190 | $300 | $15 copay | $2,500 | No |
      Preventive care is covered in full on all plans. Tarnwick contributes $600 a year to the HSA of each Core member.
    - "Document 2: Changing coverage. Open enrollment runs from November 3 to November 21, and elections take effect January 1. Outside that period you may change coverage only within 30 days of a qualifying life event, such as marriage, birth, adoption or loss of other coverage. Report the event in the Benefits Hub and upload proof. Coverage for a newborn is backdated to the date of birth."
  replies:
    - input: "I want an HSA. Which plan should I pick, and how does it compare with Select?"
      output: |
        **Core** is the only one of the three plans that is HSA eligible, and Tarnwick contributes ⟦$600 a year¦$600 a quarter⟧ to your account.

        <none>Here's a side-by-side look:</none>

        - **Premium:** Employee-only coverage is $45 a month on Core, compared with ⟦$110¦$190⟧ on Select.
        - **Deductible:** Core's is $2,400, while Select's is $900.
        - **Primary care:** On Core you pay 20% ⟦after¦even before you meet⟧ the deductible, whereas Select has a $25 copay.
        - **Out-of-pocket maximum:** This is $5,500 on Core and $4,000 on Select.

        Both plans cover preventive care ⟦¦and generic prescriptions ⟧in full. In short, Core has the lower premium and the higher deductible, and it's the one to choose for an HSA.

        <none>I'm happy to add Premier to the comparison if that would be useful.</none>
    - input: "We just had a baby! Do I have to wait for open enrollment to add her, and what will the family premium be?"
      output: |
        <none>Congratulations on your new arrival! 🎉</none>

        No, you don't have to wait. A birth is a qualifying life event, so you can change your coverage within **⟦30¦60⟧ days** (Document 2).

        <none>**What to do:**</none>
        1. Report the birth ⟦in the Benefits Hub¦by email to Payroll⟧.
        2. Upload proof of the event.

        Your daughter's coverage will be backdated to ⟦her date of birth¦the day you report the event⟧. If you miss the window, open enrollment runs from November 3 to November 21, with elections taking effect January 1.

        <gap>I don't have the premiums for ⟦family¦employee-only⟧ coverage.</gap> <none>The benefits team would be the best people to ask.</none>

- context:
    - "Source: bulky-waste.html. Harlbeck Borough Council collects large household items such as sofas, mattresses, wardrobes and washing machines. A collection costs £28 for up to three items, and £7 for each extra item, to a maximum of six items. Fridges and freezers are booked separately at £18 each. We do not take rubble, paint or tyres. Book online at least two working days ahead. Leave items at the front boundary of your property by 6:30am; crews cannot enter homes. Keep upholstered items dry."
    - "Source: recycling-centre.html. The Cinder Lane Recycling Centre is open Thursday to Monday, 9am to 5pm. It is free for residents, who must show proof of address. Cars do not need to book. Vans and trailers need a free permit, which takes three working days to issue. The centre accepts paint (up to 10 litres a visit), rubble (up to four bags) and electrical items. Tyres are not accepted."
  replies:
    - input: "I need to get rid of a sofa, two mattresses and a wardrobe. Can the council take them from my upstairs flat?"
      output: |
        The council can collect all of those items, but crews can't come into your home, so you'll need to get them outside first.

        <none>**Cost**</none>

        A collection is £28 for up to three items, plus £7 for each extra one, up to a maximum of ⟦six¦eight⟧ items. <derived>Your four items would come to £35.</derived>

        <none>**Arranging it**</none>
        - Book online at least ⟦two¦three⟧ working days ahead.
        - Leave everything at the ⟦front¦rear⟧ boundary of the property by 6:30am.
        - Keep upholstered items such as the sofa dry⟦¦, because wet furniture carries a surcharge⟧.

        <none>Good luck with the clear-out!</none>
    - input: "Where can I take old paint? I'd be driving a van."
      output: |
        You can take it to the **Cinder Lane Recycling Centre**, which accepts up to 10 litres of paint per ⟦visit¦year⟧.

        <none>A few things to know before you go:</none>

        - **Van permit:** Because you're driving a van, you'll need a ⟦free¦£7⟧ permit. It takes three working days to issue, so apply ahead of your trip.
        - **Opening hours:** The centre is open ⟦Thursday to Monday¦Monday to Thursday⟧, from 9am to 5pm.
        - **What to bring:** It's free for residents, but you must show proof of address.

        Please note that paint ⟦can't¦can also⟧ be picked up through the bulky waste service.

        <none>Do you have anything else you're looking to dispose of?</none>

- context:
    - |
      # Preparing for your MRI scan (Wexcombe Imaging)
      For most scans you can eat, drink and take your medicines as usual. For scans of the abdomen or pelvis, do not eat for four hours beforehand; water is allowed. Arrive 20 minutes early to complete a safety questionnaire. Remove jewellery, watches and hearing aids before the scan. Lockers are provided. Call us before your appointment if you have a pacemaker or cochlear implant, or may be pregnant.
    - |
      # During and after the scan
      Most scans take 25 to 45 minutes. You will be given headphones and a call button, and can speak to the radiographer throughout. If you are claustrophobic, ask your GP about a mild sedative; we cannot prescribe one. Patients who take a sedative must not drive for 24 hours and need an adult to take them home. The radiographer cannot give results on the day. A report is sent to the referring doctor within seven working days.
  replies:
    - input: "I have an abdominal MRI on Friday. How should I prepare?"
      output: |
        Because your scan is of the abdomen, you should **not eat for ⟦four¦six⟧ hours beforehand**. ⟦You can still drink water¦You should avoid water as well⟧ during that time.

        <none>### On the day</none>
        - **Arrive 20 minutes early** so you can complete a safety questionnaire.
        - **Remove jewellery, watches and hearing aids** before the scan. Lockers are provided⟦¦, though you'll need a £1 coin⟧.

        <none>### Important</none>
        If you have a pacemaker or cochlear implant, or might be pregnant, call Wexcombe Imaging before your appointment.

        ⟦Most¦All⟧ scans take between 25 and 45 minutes. <none>I hope everything goes smoothly on Friday.</none>
    - input: "I'm really claustrophobic. Can you sedate me, and do you have an open scanner?"
      output: |
        <none>I'm sorry you're feeling anxious about this.</none> We can't prescribe a sedative ourselves, but you can ask ⟦your GP¦your pharmacist⟧ about a mild one.

        <none>**If you do take a sedative:**</none>
        - You must not drive for 24 hours.
        - You'll need an adult to take you home, so arrange that in advance.

        <none>**During the scan:**</none>
        - You'll be given headphones and a call button.
        - You can talk to the radiographer at any point⟦¦, and a friend can sit in the room with you⟧.

        <gap>The patient information doesn't mention ⟦whether an open scanner is available¦how long scans usually take⟧.</gap> <none>Please don't hesitate to raise your concerns with the team.</none>

- context:
    - "[doc1] Error E214: lockfile out of date. `brindle install --frozen` exits with E214 when `brindle.toml` and `brindle.lock` disagree. The `--frozen` flag is on by default when the `CI` environment variable is set. To fix the error, run `brindle lock` locally and commit the updated lockfile. `brindle lock` keeps existing pinned versions where it can; `brindle lock --upgrade` moves every dependency to its newest allowed version. Never edit the lockfile by hand."
    - "[doc2] The cache. Downloads are stored in `~/.cache/brindle`. Set `BRINDLE_CACHE_DIR` to use another location; existing files are not moved. `brindle cache size` prints disk usage. `brindle cache prune` removes packages unused for 45 days, and `brindle cache clear` removes everything. Both accept `--dry-run` from version 3.2. Installed projects are not affected, because packages are copied out of the cache."
  replies:
    - input: "Install works on my laptop but CI fails with E214. Why?"
      output: |
        E214 means that your `brindle.toml` and `brindle.lock` disagree [doc1]. The error comes from `--frozen`, which is turned ⟦on¦off⟧ by default whenever the `CI` environment variable is set.

        <none>**To fix it:**</none>

        1. Run ⟦`brindle lock`¦`brindle sync`⟧ on your laptop.
        2. Commit the updated lockfile.

        This keeps your existing pinned versions where possible. Only add `--upgrade` if you want every dependency moved to its newest allowed version [doc1].

        > **Note:** Don't edit the lockfile by hand⟦¦, as this invalidates its signature⟧.

        <none>If it still fails, paste the CI log here and I'll take a look.</none>
    - input: "The brindle cache is eating my disk. Is it safe to clean it up?"
      output: |
        Yes, it's safe. Packages are ⟦copied¦symlinked⟧ out of the cache, so cleaning it won't affect your installed projects.

        <none>You have a few options:</none>

        - **Check usage:** `brindle cache size` shows how much disk space it takes up.
        - **Remove old packages:** `brindle cache prune` deletes anything unused for ⟦45¦30⟧ days.
        - **Remove everything:** `brindle cache clear` empties the cache completely.
        - **Use another location:** Set `BRINDLE_CACHE_DIR` to somewhere other than `~/.cache/brindle`. Your existing files ⟦won't be moved for you¦will be moved there automatically⟧.

        From version ⟦3.2¦2.3⟧, both `prune` and `clear` accept `--dry-run`. <none>Hope that frees up some room!</none>

- context:
    - "Visiting the Aldermoor Museum of Glass. Open Tuesday to Sunday, 10:00 to 17:30, with last entry at 16:45. Adults pay €14, students and over-65s €9, and under-16s enter free. Entry is free for everyone on the first Sunday of the month. Glassblowing demonstrations at 11:30 and 14:30 are included in admission and last about 25 minutes. Children under 12 must be accompanied by an adult."
    - "Access and facilities. The step-free entrance is on Kiln Street. Lifts serve all floors except the furnace gallery mezzanine. Three wheelchairs can be borrowed free of charge; reserve by emailing access@example.com. One companion enters free with a disabled visitor. Assistance dogs are welcome. Backpacks must be left in the free cloakroom. Photography is permitted without flash or tripods."
  replies:
    - input: "Thinking of bringing my 9-year-old on Saturday. What does it cost, and can we see glassblowing?"
      output: |
        <none>What a fun plan for the weekend!</none> Your adult ticket is **⟦€14¦€9⟧**, and your 9-year-old gets in **free**, like all under-16s.

        - 🔥 **Glassblowing:** Demonstrations take place at 11:30 and ⟦14:30¦15:30⟧ and last about 25 minutes. They're included in admission, so there's nothing extra to pay.
        - 🕙 **Hours:** On Saturday the museum is open from 10:00 to 17:30, with last entry at 16:45.
        - 🎒 **Bags:** Backpacks ⟦have to be left in the free cloakroom¦can be carried in the galleries⟧.

        Children under 12 need to be accompanied by an adult during their visit. ⟦<none>Have a wonderful time together!</none>¦Have a wonderful time, and enjoy the children's treasure trail!⟧
    - input: "My father is disabled and needs a wheelchair. How accessible is the museum, and is there parking?"
      output: |
        Most of the museum can be reached by wheelchair. Lifts serve every floor ⟦except¦including⟧ the furnace gallery mezzanine.

        - **Getting in:** Use the step-free entrance on ⟦Kiln Street¦Furnace Road⟧.
        - **Borrowing a wheelchair:** The museum has three that it lends free of charge. You can reserve one by emailing access@example.com.
        - **Companion entry:** ⟦One companion gets¦Two companions get⟧ in free with a disabled visitor. This means you won't need to pay if you go as his companion.

        <gap>I wasn't able to find any details about ⟦parking¦assistance dogs⟧.</gap>

        <none>Just say if you'd like help drafting the email.</none>

- context:
    - |
      Tool result (get_ticket):
      {"ticket": "IT-48213", "subject": "Laptop battery swelling", "status": "awaiting_parts", "priority": "P2", "assigned_team": "Device Services", "opened": "2026-02-09", "part_eta": "2026-02-17", "loaner_reserved": true, "loaner_pickup": "Building C, desk 4"}
    - "KB-112 Hardware repairs. Stop using and charging any device with a swollen battery. Repairs are usually finished within two working days of parts arriving. Loaner laptops are held for three working days; bring your staff badge to collect one. Files in your CloudShelf folder appear on the loaner when you sign in, but files in Downloads do not. Return the loaner and its charger within five working days of getting your own device back."
    - "KB-130 Laptop refresh. Standard laptops are replaced every four years and engineering workstations every three. Early replacement needs approval from your cost centre owner and is charged to your department. Old devices are wiped and donated; staff cannot buy them."
  replies:
    - input: "Any update on my battery ticket? I need something to work on."
      output: |
        Your ticket **IT-48213** is with Device Services and is currently ⟦waiting for parts¦waiting for manager approval⟧. The part is expected on ⟦17¦19⟧ February, and repairs are usually finished within two working days of parts arriving.

        **A loaner laptop has been reserved for you.**
        - Collect it from Building C, desk 4, and bring your staff badge.
        - Loaners are held for ⟦three¦five⟧ working days.
        - Your CloudShelf files will appear when you sign in, ⟦but anything in Downloads won't¦along with everything in Downloads⟧.

        ⚠️ In the meantime, please don't use or charge the laptop with the swollen battery. <none>Sorry for the disruption to your week.</none>
    - input: "My standard laptop is two years old. Could I just get a new one and buy the old one?"
      output: |
        Your laptop isn't due for replacement yet, as standard laptops are refreshed every **⟦four¦three⟧ years** (KB-130).

        - **Replacing it early:** This is possible with approval from your ⟦cost centre owner¦IT director⟧. The cost would be charged to your department.
        - **Buying the old one:** Unfortunately, staff can't purchase old devices. They are wiped and donated⟦¦ to local schools⟧.

        So if you'd like a new laptop now, getting that approval is the step you need to take. <none>Shall I help you word the request?</none>

- context:
    - "[1] Extensions. Students at Pellbrook University may self-certify a seven-day extension on coursework twice per academic year. No evidence is required. Apply through MyPell before the original deadline. Self-certification cannot be used for exams or group work. Longer extensions, up to 21 days, need supporting evidence and are decided by the faculty office."
    - "[2] Late work. Work submitted late without an extension loses five marks per calendar day for up to five days. After that it receives zero. Computer problems are not accepted as grounds for lateness."
    - "[3] Resits. The pass mark for undergraduate modules is 40. Students who fail a module are offered one resit, held in August, and are registered automatically. Resit marks are capped at 40 unless mitigating circumstances were accepted. There is no resit fee. Passed modules cannot be retaken to improve a mark."
  replies:
    - input: "I've got flu and my individual essay is due tomorrow. No doctor's note, and I haven't had an extension before. Options?"
      output: |
        <none>I'm sorry you're unwell.</none> You can **self-certify a seven-day extension**, and you don't need a doctor's note or any other evidence [1].

        - **Apply through MyPell** ⟦before¦within two days after⟧ tomorrow's deadline.
        - **You can do this ⟦twice per academic year¦twice per term⟧**, though not for exams or group work.
        - **If you need more time**, the faculty office can grant up to 21 days, but that does require supporting evidence.

        Without an extension, late work loses five marks per ⟦calendar¦working⟧ day for up to five days, and then receives zero [2]. That's why it's worth applying today.

        <none>Get well soon!</none>
    - input: "I got 34 in one of my undergrad modules. What happens now?"
      output: |
        A mark of 34 is below the pass mark of 40, so you'll be offered **one resit** in ⟦August¦September⟧.

        <none>### What to expect</none>
        - **Registration:** You're registered automatically. This means you don't need to sign up yourself.
        - **Cost:** ⟦There is no resit fee¦There is a small resit fee⟧.
        - **Your mark:** The result is capped at 40 ⟦unless¦even if⟧ you've had mitigating circumstances accepted.

        <none>I know this is disappointing news.</none> ⟦<none>Would you like some help planning your revision?</none>¦Would you like to book one of the free revision workshops held in July?⟧

- context:
    - |
      ### Resident handbook: Moving out
      Residents of Larkhollow Apartments must give 60 days' written notice through the resident portal. Ending a lease early carries a fee of one and a half months' rent, which is waived for military relocation. Keys and fobs are due at the leasing office by noon on the last day; each missing fob costs $40. The security deposit is returned within 21 days with an itemized statement. Normal wear, including small nail holes, is not charged.
    - |
      ### Resident handbook: Pets
      Up to two cats or dogs are allowed per apartment, each weighing no more than 50 pounds. There is a one-time, non-refundable fee of $250 per apartment, plus pet rent of $30 a month per pet. Vaccination records must be supplied before the pet moves in. Dogs must be leashed in common areas and are not allowed on the pool deck. Assistance animals are exempt from fees and weight limits.
  replies:
    - input: "I got a job in another city and need to break my lease. What's involved? Could I sublet instead?"
      output: |
        <none>Congratulations on the new job!</none> You can end your lease early for a fee of **⟦one and a half¦two⟧ months' rent**. The fee is waived for ⟦military¦any job-related⟧ relocation.

        1. **Give notice.** Submit 60 days' written notice through the resident portal.
        2. **Return your keys and fobs.** They're due at the leasing office by noon on your last day, and each missing fob costs $40.
        3. **Watch for your deposit.** It will be returned within 21 ⟦¦business ⟧days, along with an itemized statement.

        You won't be charged for normal wear such as small nail holes.

        <gap>The handbook sections I can see don't cover ⟦subletting¦charges for lost fobs⟧.</gap> <none>I'd suggest putting that question to the leasing office.</none>
    - input: "We want to adopt two cats. Is that allowed and what would we pay?"
      output: |
        Yes, Larkhollow allows up to ⟦two¦three⟧ cats or dogs per apartment.

        <none>**Costs**</none>
        - There's a one-time, ⟦non-refundable¦refundable⟧ fee of $250 for the apartment.
        - Pet rent is $30 a month for each pet.

        <derived>For two cats, your pet rent would be $60 a month.</derived>

        <none>**Before they arrive**</none>

        You'll need to supply vaccination records ⟦¦and microchip numbers ⟧before the cats move in, so have those ready. Each pet must also weigh no more than 50 pounds.

        <none>Best of luck with the adoption! 🐱</none>

- context:
    - "Passage 1 (Webhooks: verifying). Every Quillmere webhook has an `X-Quill-Signature` header, a hex-encoded HMAC-SHA256 of the raw request body, keyed with the endpoint's signing secret. Compute the digest before parsing the JSON, since re-serialising changes the bytes. In Express, use `express.raw()` on the webhook route. Secrets begin with `qs_` and differ between sandbox and production. Compare digests with a constant-time function."
    - "Passage 2 (Webhooks: delivery). Your endpoint must return a 2xx status within 8 seconds. Redirects count as failures. Failed deliveries are retried up to six times over 12 hours. Events may arrive out of order or more than once, so deduplicate on `event_id`. After three days of continuous failure the endpoint is disabled and the account owner is emailed. Events from the last 14 days can be replayed from the dashboard."
  replies:
    - input: "Signature check always fails in my Express app. I'm hashing JSON.stringify(req.body)."
      output: |
        The problem is that you're hashing a re-serialised body. Quillmere signs the **raw request body**, and re-serialising the JSON changes the bytes.

        <none>Try the following:</none>

        1. **Get the raw body.** Use ⟦`express.raw()`¦`express.json()`⟧ on your webhook route.
        2. **Compute the digest before parsing.** It should be a ⟦hex¦base64⟧-encoded HMAC-SHA256, keyed with your endpoint's signing secret.
        3. **Compare it with the `X-Quill-Signature` header** using a constant-time function.

        It's also worth checking that you have the right secret. Secrets start with `qs_`, and ⟦sandbox and production use different ones¦they expire every 90 days⟧.

        <none>Feel free to share your handler if you'd like a second pair of eyes.</none>
    - input: "Our server was down for a day last week. Did we lose those webhook events?"
      output: |
        No, you can still get them. Events from the last **⟦14¦30⟧ days** can be replayed from the dashboard.

        <none>**How delivery works**</none>
        - A delivery succeeds when your endpoint returns a 2xx ⟦¦or 3xx ⟧status within 8 seconds.
        - Failed deliveries are retried up to six times over 12 hours.
        - An endpoint is disabled after three days of continuous failure, at which point ⟦the account owner¦every team member⟧ is emailed.

        Keep in mind that events can arrive out of order or more than once. Deduplicate on ⟦`event_id`¦`delivery_id`⟧ so that you don't process the same one twice.

        <none>Is there anything else you'd like to check after the outage?</none>

- context:
    - |
      [1] Resident parking permits, City of Dunmarrow
      | Zone | First vehicle (yearly) | Second vehicle (yearly) | Controlled hours |
      |---|---|---|---|
      | A Old Town | $140 | $260 | Every day, 8am-10pm |
      | B Riverside | $85 | $170 | Mon-Sat, 8am-6pm |
      | C Northfield | $50 | $100 | Mon-Fri, 9am-5pm |
      Households may hold two permits. Fully electric vehicles pay half price.
    - "[2] Applying. Apply online with your vehicle registration and a lease or utility bill from the last three months. Applications take five business days. Permits are digital and linked to your license plate. A permit does not guarantee a space."
    - "[3] Visitors. Residents may buy up to 40 visitor day passes a year at $3 each, whether or not they own a car. Activate a pass in the ParkDun app before the visitor parks. Passes end at midnight and are not refundable."
  replies:
    - input: "Just moved to Riverside with one gas car. How do I get a permit?"
      output: |
        <none>Welcome to the neighborhood!</none> Riverside is in **Zone B**, where a permit for your first vehicle costs **⟦$85¦$170⟧ a year** [1].

        <none>To apply online, you'll need:</none>
        - Your vehicle registration
        - A lease ⟦or¦and a⟧ utility bill from the last three months

        Applications take five business days [2]. The permit is digital and linked to your license plate⟦¦, and it renews automatically each year⟧.

        Parking in your zone is controlled Monday to ⟦Saturday¦Friday⟧, from 8am to 6pm [1]. Bear in mind that having a permit doesn't guarantee you a space [2].
    - input: "I live in Old Town and don't own a car. My sister's driving over on Sunday afternoon. Does she need a pass? What's the fine otherwise?"
      output: |
        Yes, she'll need a pass, because parking in Old Town is controlled every day from 8am to ⟦10pm¦6pm⟧. As a resident, you can buy visitor passes even though you don't own a car.

        - **Price:** Day passes are $3 each, and you can buy up to 40 a ⟦year¦month⟧.
        - **Activation:** Activate the pass in the ParkDun app before she parks.
        - **Validity:** The pass ends ⟦at midnight¦24 hours after activation⟧ and isn't refundable.

        <gap>The pages I found don't list ⟦the fine for parking without a pass¦any discount for electric vehicles⟧.</gap> <none>Enjoy your time with your sister!</none>

- context:
    - "Title: Repeat prescriptions. Patients of Fennimore Surgery can order repeat medication in the FenniCare app or by posting the slip in the box at reception. We do not take requests by phone, to avoid errors. Allow three working days for the prescription to reach your nominated pharmacy. You can order up to ten days before you run out. A medication review is needed every 12 months. For travel we can issue up to three months' supply."
    - "Title: Test results. Most blood results are back within five working days; smear results can take four weeks. Results appear in the app once a doctor has reviewed them. You may also phone after 2pm. We contact you only if follow-up is needed. Reception staff can read out the doctor's comment but cannot interpret results. Results are given to another person only with the patient's written consent."
  replies:
    - input: "Can I ring up to reorder my tablets? I'm also going abroad for two months soon."
      output: |
        Unfortunately, no. The surgery doesn't take repeat prescription requests by phone, in order to ⟦avoid errors¦keep the lines free for emergencies⟧.

        <none>**You can order in either of these ways:**</none>
        - Use the FenniCare app.
        - Post your slip in the box at reception.

        Please allow ⟦three¦two⟧ working days for the prescription to reach your nominated pharmacy. You can place your order up to ten days before you run out.

        For travel, the surgery can issue up to three months' supply, which is enough to cover your two months away⟦¦, provided you show your flight booking⟧. <none>Safe travels!</none>
    - input: "My mum had a blood test and hasn't heard anything. Can I call for her results?"
      output: |
        You can, but only if your mum has given her **⟦written¦verbal⟧ consent** for the results to be shared with you.

        The surgery contacts patients only when follow-up is needed, so she won't necessarily hear from them. ⟦Most¦All⟧ blood results are back within five working days.

        <none>There are two ways to check:</none>
        1. **In the app:** Results appear once a doctor has reviewed them.
        2. **By phone:** Call ⟦after¦before⟧ 2pm.

        Reception staff can read out the doctor's comment, but they can't interpret the results. <none>I hope your mum is doing well.</none>

- context:
    - |
      ## Parental leave (Corvane Labs)
      Birth parents receive 18 weeks of fully paid leave. Non-birth parents, including adoptive parents, receive 10 weeks at full pay. Employees are eligible after six months of service. Leave may be split into two blocks and must be completed within 12 months of the birth or placement. Notify your manager and People Operations at least 30 days ahead. Health coverage and stock vesting continue during leave.
    - |
      ## Learning budget
      Each permanent employee has $1,500 per calendar year for courses, books, certifications and conference tickets. Travel to conferences comes from the team's travel budget instead. Purchases over $300 need manager approval in advance. Submit receipts in Spendloft within 45 days of purchase. Unused funds do not roll over. Contractors are not eligible.
  replies:
    - input: "My wife is due in May and I've been here two years. What leave do I get as the dad?"
      output: |
        <none>That's wonderful news!</none> As a non-birth parent, you're entitled to **⟦10¦18⟧ weeks of leave at full pay**. With two years at Corvane Labs, you comfortably meet the six-month service requirement.

        <none>### Key details</none>
        - **Flexibility:** You ⟦may¦must⟧ split the leave into two blocks.
        - **Timing:** All of it has to be completed within 12 months of the birth.
        - **Benefits:** Your health coverage continues, ⟦and so does stock vesting¦but stock vesting pauses⟧.

        <none>### Next step</none>
        Let your manager and People Operations know at least 30 days before your leave.

        <none>I can draft that message for you if you like.</none>
    - input: "I'm a permanent employee. Can I put a $650 conference ticket and the flight on my learning budget? Is the reimbursement taxed?"
      output: |
        **The ticket qualifies, but the flight doesn't.** Your $1,500 annual learning budget covers conference tickets, while travel comes out of your team's travel budget.

        1. **Get approval first.** Because the ticket is over ⟦$300¦$500⟧, your manager needs to approve it in advance.
        2. **Buy the ticket⟦¦ with your corporate card⟧.** Keep the receipt handy, since you'll need it for the claim.
        3. **Submit the receipt in Spendloft** within 45 days of ⟦purchase¦the conference⟧.

        Any funds you don't use this calendar year won't roll over. <gap>The policy doesn't specify ⟦how reimbursements are taxed¦whether contractors are eligible⟧.</gap>

        <none>Enjoy the conference!</none>

- context:
    - |
      get_deployment returned:
      {"id": "dep_7k2m", "service": "invoice-api", "region": "eu-north", "status": "failed", "reason": "OOMKilled", "exit_code": 137, "instance_size": "small", "memory_limit_mb": 512, "restarts": 4, "serving_deployment": "dep_6h9c"}
    - "Skerrydock docs, Instance sizes. Small has 512 MB of memory and costs $6 a month, medium has 2 GB and costs $19, and large has 8 GB and costs $64. OOMKilled means that the process exceeded its memory limit. To resize, set `size` in `skerry.yaml` and run `skerry deploy`. A failed deployment never receives traffic; the previous one continues to serve."
    - "Skerrydock docs, Logs. `skerry logs <service>` prints the last 200 lines. Add `--follow` to stream, `--since 2h` to limit by time, or `--previous` to see output from the last crashed container. Logs are kept for seven days. To keep them longer, configure a log drain under Project > Integrations. Drains support HTTPS and syslog."
  replies:
    - input: "Why did my deploy fail? Is the service down?"
      output: |
        Your deployment `dep_7k2m` failed because `invoice-api` **ran out of memory**. It went over the 512 MB limit of its small instance and was `OOMKilled` with exit code ⟦137¦139⟧.

        The previous deployment, `dep_6h9c`, is still serving, and the failed one never received any traffic.

        <none>**To give it more memory:**</none>
        1. Set `size` to medium in ⟦`skerry.yaml`¦`Dockerfile`⟧.
        2. Run `skerry deploy`.

        A medium instance has ⟦2 GB¦8 GB⟧ of memory and costs $19 a month, compared with $6 for your current size. ⟦<none>Want me to help work out what's using the memory?</none>¦Want me to help track down the leak that your last commit introduced?⟧
    - input: "How do I see the logs from the crash, and how long are they kept?"
      output: |
        Run `skerry logs invoice-api --previous` to see the output from the last crashed container. Logs are kept for **⟦seven¦fourteen⟧ days**.

        <none>Some other handy options:</none>
        - With no flags, the command prints the ⟦last¦first⟧ 200 lines.
        - `--follow` streams the logs.
        - `--since 2h` limits the output by time.

        If you need to hold on to logs for longer, set up a log drain under **Project > Integrations**. Drains support HTTPS⟦ and syslog¦, syslog and Kafka⟧.

        <none>Happy debugging!</none>

- context:
    - "[Source 1] Hiring the Tollgate Hall. The Main Hall seats 180 or holds 260 standing, at £75 an hour. The Garden Room seats 45, at £30 an hour. The minimum hire is three hours, and set-up and clearing must fall within the booked time. Tables, chairs and Wi-Fi are included. Hirers may bring their own caterer, but alcohol must be bought from the hall's bar. Music must stop by 11pm. Candles and confetti are not permitted."
    - "[Source 2] Payments and cancellation. A 25% deposit secures the date, and the balance is due 28 days before the event. Cancel more than 60 days ahead for a full refund of the deposit. With 60 days' notice or less the deposit is kept. A booking may be moved once without charge, subject to availability, with at least 30 days' notice. Changes must be requested in writing at bookings@example.com."
  replies:
    - input: "I'd like a room for a seated birthday lunch, 40 guests, four hours. Can we bring our own food and wine?"
      output: |
        The **Garden Room** would suit your group, as it seats ⟦45¦60⟧ and costs £30 an hour. <derived>A four-hour booking would be £120.</derived>

        - **Food:** You're welcome to bring your own caterer⟦¦, as long as they're on the hall's approved list⟧.
        - **Wine:** You can't bring your own, since alcohol must be bought from the hall's bar.
        - **What's included:** Tables, chairs and ⟦Wi-Fi¦table linen⟧ come with the room.
        - **Timing:** Set-up and clearing need to fit within your booked time.

        One thing to note for a birthday is that candles and confetti aren't permitted. A ⟦25%¦50%⟧ deposit secures your date.

        <none>Which day did you have in mind?</none>
    - input: "Our event is 45 days away and we may have to cancel. Do we get the deposit back?"
      output: |
        <none>Thank you for getting in touch.</none>

        Unfortunately, the deposit would not be refunded. A full refund applies only when you cancel more than ⟦60¦90⟧ days ahead, and your event is 45 days away.

        **You could move the booking instead.** You may do so ⟦once¦twice⟧ without charge, subject to availability, provided you give at least 30 days' notice. Requests must be made ⟦in writing to¦by phone or to⟧ bookings@example.com.

        Should you keep the current date, please remember that the balance is due 28 days ⟦before¦after⟧ the event.

        <none>We hope you are able to find an arrangement that works.</none>

- context:
    - "KB0041 New or lost phone. Sign-in at Maddock & Vale requires the KeyLark authenticator. If you still have your old phone, go to id.example.com, choose Security > Add device, scan the QR code with the new phone, and approve the prompt on the old one. Then remove the old device. If the phone is lost, call the Service Desk on extension 4400. After a video identity check they issue a temporary code, valid for eight hours. Codes are never sent by email or chat. SMS sign-in is not supported."
    - "KB0057 VPN error 812. This error means that the device certificate has expired. Certificates last 180 days. Open Company Portal, select Renew certificate, and restart the VPN client. Renewal needs an internet connection but not the VPN. Reinstalling the client does not help. Email and chat work without the VPN; shared drives and the finance system do not."
  replies:
    - input: "I lost my phone and can't get past the authenticator prompt. Can you send me a code here? Is the desk open on weekends?"
      output: |
        <none>Sorry to hear about your phone.</none> I can't send you a code here, because temporary codes are never sent by chat or email.

        <none>**Here's how to get back in:**</none>
        1. Call the Service Desk on extension **⟦4400¦4040⟧**.
        2. Complete a video identity check⟦¦ with your manager present⟧.
        3. Sign in with the temporary code they issue, which is valid for eight ⟦hours¦days⟧.

        SMS sign-in isn't supported, so a text message won't work as a fallback. <gap>I couldn't find ⟦the Service Desk's weekend hours¦any steps for moving to a new phone⟧ in the knowledge base.</gap>
    - input: "VPN says error 812. Should I reinstall it? I'm at home."
      output: |
        No, reinstalling the client won't help. Error 812 means your ⟦device certificate¦network password⟧ has expired (KB0057).

        <none>### The fix</none>
        1. Open **Company Portal**.
        2. Select **Renew certificate**.
        3. Restart ⟦the VPN client¦your router⟧.

        You can do this from home, since renewal only needs an internet connection and not the VPN. The new certificate will last 180 days.

        Until then, email and ⟦chat¦the finance system⟧ will keep working, but you won't be able to reach shared drives. <none>Tell me how you get on!</none>

- context:
    - |
      Document 1 - Winter Warmth Grant, Eskerton County
      | Household size | Yearly income limit | Grant |
      |---|---|---|
      | 1 | $27,000 | $320 |
      | 2 | $36,500 | $410 |
      | 3 | $46,000 | $480 |
      | 4 or more | $55,500 | $560 |
      Renters and homeowners may apply. The grant is paid directly to the energy supplier and does not have to be repaid. One grant per household per season.
    - "Document 2 - Applications and appeals. Apply online or at any county library between October 15 and February 28. Provide photo ID, a recent heating bill and proof of income for every adult in the home. Decisions are mailed within 30 days. Households with a shut-off notice are decided within 48 hours. A refusal can be appealed in writing within 20 days of the date on the letter. Appeals are free and are reviewed by an officer who did not make the first decision."
  replies:
    - input: "There are three of us, renting, on $41,000 a year. Can we get the heating grant?"
      output: |
        Yes, your income is within the **$46,000** limit for a household of three, and renters can apply. The grant for your household size is **⟦$480¦$410⟧**. It's paid directly to ⟦your energy supplier¦your bank account⟧, and you don't have to pay it back.

        <none>**How to apply**</none>

        Apply online or at any county library between October 15 and ⟦February 28¦March 31⟧. <none>Have these ready:</none>
        - Photo ID
        - A recent heating bill
        - Proof of income for ⟦every adult in the home¦the main earner only⟧

        You should have a decision by mail within 30 days, or within 48 hours if you have a shut-off notice.

        <none>Would a printable checklist help?</none>
    - input: "My grant application was refused. Can I challenge it and how long will that take?"
      output: |
        <none>I'm sorry, that must be frustrating.</none> Yes, you can appeal the refusal.

        - **Deadline:** You have 20 days from ⟦the date on the letter¦the day you receive the letter⟧.
        - **Format:** Your appeal needs to be in writing.
        - **Cost:** It's free to appeal⟦¦, and the county will provide an advocate⟧.
        - **Review:** Your case goes to ⟦an officer who didn't make¦the officer who made⟧ the original decision.

        Check the date on your letter so that you know how much time is left. <gap>The county's guidance doesn't state how long ⟦an appeal¦a first decision⟧ takes.</gap>

        <none>If it would help, we can work on your appeal letter together.</none>

- context:
    - |
      # Migrating to Tessellate ORM 5
      Version 5 requires Python 3.10 or later. `Model.fetch_all()` has been removed; use `Model.select().all()`. `Session.commit()` no longer refreshes objects, unless you pass `refresh=True`. The `db_url` setting is now `dsn`; the old name still works but logs a warning and will be removed in version 6. Run `tess upgrade-code --check` to list affected lines without changing files. Existing migration files need no changes.
    - |
      # Connection pooling
      Each process has its own pool. `pool_size` defaults to 5 and `max_overflow` to 10. When no connection becomes free within `pool_timeout` (default 30 seconds), `PoolExhausted` is raised. The most common cause is sessions that are never closed; open them with `with Session() as s:`. Set `echo_pool=True` to log every checkout and return. Behind an external pooler, set `pool="none"`.
  replies:
    - input: "What breaks if I upgrade from 4 to 5?"
      output: |
        <none>Here are the changes to plan for:</none>

        1. **Python version:** You'll need Python ⟦3.10¦3.9⟧ or later.
        2. **`Model.fetch_all()` is gone.** Replace it with `Model.select().all()`.
        3. **Commits no longer refresh objects.** Pass ⟦`refresh=True`¦`reload=True`⟧ to `Session.commit()` if you rely on that.
        4. **`db_url` is now `dsn`.** The old name ⟦still works with a warning until version 6¦raises an error straight away⟧.

        Your existing migration files can stay as they are. To see what's affected, run `tess upgrade-code --check`, which lists the lines ⟦without changing any files¦and rewrites them in place⟧.

        <none>Send over a snippet if you'd like help converting it.</none>
    - input: "Getting PoolExhausted after a few hours in production with default settings."
      output: |
        `PoolExhausted` is raised when no connection becomes free within `pool_timeout`, which is ⟦30¦10⟧ seconds by default. The most common cause is **⟦sessions that are never closed¦queries that lack an index⟧**.

        <none>### Things to try</none>
        - **Close your sessions.** Open them using `with Session() as s:`.
        - **Turn on pool logging.** Setting `echo_pool=True` logs every checkout and return⟦¦ with a full stack trace⟧.
        - **Check for an external pooler.** If you're behind one, set `pool="none"`.

        For reference, the defaults are a `pool_size` of 5 and a `max_overflow` of 10, and ⟦each process has its own pool¦all processes share one pool⟧.

        <none>How are you opening sessions at the moment?</none>

- context:
    - "1. Reporting absence. Parents of pupils at Thistledown Primary should report an absence by 8:45am on each day, through the SchoolPost app or the absence line. After vomiting or diarrhoea, children must stay home for 48 hours from the last episode. Children with a mild cold may attend. Medical evidence is requested for absences longer than five school days. Work is not sent home for short illnesses."
    - "2. Wraparound care. Breakfast Club runs from 7:40am and costs £4.50, including food. After-School Club runs until 5:45pm and costs £11, including a snack. Siblings receive 15% off. Book in SchoolPost by noon on the Thursday of the week before. Sessions cancelled with 48 hours' notice are credited. Late collection is charged at £5 for each 15 minutes. Neither club runs on staff training days."
  replies:
    - input: "My son threw up last night but seems fine now. Can he go in today?"
      output: |
        No, he'll need to stay home today. After vomiting, children must be off school for **⟦48¦24⟧ hours from the last episode**, even though he seems better.

        <none>**What you need to do**</none>
        - Report his absence by ⟦8:45am¦9:15am⟧ through the SchoolPost app or the absence line.
        - ⟦Do this on each day that he's off¦One report covers the whole absence⟧.

        The school asks for medical evidence only when an absence lasts longer than five school days. Work isn't sent home for short illnesses.

        <none>I'm glad he's perking up!</none>
    - input: "How does the after-school club work for my two kids? Do you take childcare vouchers?"
      output: |
        After-School Club runs until **5:45pm** and costs **£11**, which includes a ⟦snack¦hot dinner⟧. As you have two children, you'll also benefit from the 15% sibling discount.

        - **Booking:** Book in SchoolPost by noon on the ⟦Thursday¦Friday⟧ of the week before.
        - **Cancelling:** Give 48 hours' notice and the session will be credited.
        - **Late pick-up:** There's a charge of £5 for every 15 minutes.
        - **Training days:** The club ⟦doesn't run¦also runs⟧ on staff training days.

        <gap>I don't see anything about ⟦childcare vouchers¦the price of Breakfast Club⟧ in the school's information.</gap> <none>It may be worth checking with the school directly.</none>

- context:
    - "[1] Repair priorities. Millrace Housing attends emergency repairs within four hours. These include burst pipes, total loss of power, and loss of heating between 1 November and 31 March. Urgent repairs, such as a partial loss of power or a leaking roof, are attended within three working days. Routine repairs take up to 20 working days. Emergencies must be reported by phone on the 24-hour line, not online. An adult must be at home. Missed appointments cost £25."
    - "[2] Making changes to your home. Tenants may paint interior walls and put up shelves without permission. Written permission is needed for flooring, satellite dishes and kitchen or bathroom alterations. Use the Home Improvement form; we reply within 28 days. Laminate and other hard flooring is not allowed in flats above the ground floor because of noise. Tenants pay for and maintain their own improvements."
  replies:
    - input: "It's January and my heating has completely stopped. Should I fill in the online form?"
      output: |
        **Please phone the 24-hour line instead**, as emergencies can't be reported online. Loss of heating counts as an emergency between 1 November and ⟦31 March¦30 April⟧, so your repair qualifies [1].

        - Millrace Housing will attend within ⟦four hours¦three working days⟧.
        - An adult needs to be at home for the visit.
        - There's a £25 charge for missed appointments, so make sure someone stays in.

        ⟦<none>I hope you're warm again very soon.</none>¦I hope the temporary heaters they bring will keep you warm.⟧
    - input: "I'm in a second-floor flat. Can I paint the living room and put down laminate?"
      output: |
        You can paint, but unfortunately you can't lay laminate.

        **Painting:** You're free to paint interior walls without asking permission⟦¦, as long as you use neutral colours⟧. The same goes for putting up shelves.

        **Flooring:** Laminate and other hard flooring isn't allowed in flats above the ground floor because of ⟦noise¦fire risk⟧, and that includes your second-floor flat. If you'd like a different kind of flooring, you'll need written permission. Send in the Home Improvement form, and Millrace will reply within ⟦28¦20⟧ days.

        Keep in mind that you'd pay for any improvements yourself, ⟦and you'd maintain them too¦although Millrace would maintain them⟧ [2].

        <none>Have fun redecorating!</none>

- context:
    - |
      Tool: library_account
      {"card": "20417", "home_branch": "Saltmarsh", "loans": [{"title": "The Orchard Cipher", "due": "2026-05-12", "renewals_used": 1, "holds_by_others": 0}, {"title": "Bread for Beginners", "due": "2026-05-08", "renewals_used": 0, "holds_by_others": 2}], "holds": [{"title": "Maps of Nowhere", "status": "ready", "pickup_branch": "Quayside", "collect_by": "2026-05-09"}], "balance_due": 0}
    - "Borrowing at Ivelford Libraries. Books are lent for three weeks and can be renewed up to three times, online or at a kiosk, unless another reader has placed a hold. There are no overdue fines, but borrowing is blocked once an item is 21 days late. Items can be returned to any branch. Holds are free and must be collected from the pickup branch, with a library card or the app barcode. Uncollected holds pass to the next reader. Someone else may collect a hold if they bring your card."
  replies:
    - input: "Can I renew both of my books?"
      output: |
        You can renew one of them, but not the other.

        - ✅ ***The Orchard Cipher*** is due on ⟦12¦9⟧ May and can be renewed, as nobody else is waiting for it. <derived>You have two renewals left on this one.</derived>
        - ❌ ***Bread for Beginners*** can't be renewed because ⟦other readers have placed holds on it¦you've used all of its renewals⟧. It's due back on 8 May.

        You can renew online or at a kiosk, and return books to ⟦any branch¦your home branch only⟧. There are no overdue fines, although borrowing is blocked once an item is 21 days late.

        <none>Happy reading!</none>
    - input: "Has my reservation come in? Could my husband pick it up, and what time do they close?"
      output: |
        Yes, *Maps of Nowhere* is ready to collect at the **⟦Quayside¦Saltmarsh⟧** branch. Your husband can pick it up for you as long as he brings your library card⟦¦ and a signed note⟧.

        It needs to be collected by **9 May**. After that, it will pass to the next reader. Holds are free, and your account has ⟦no balance due¦a small balance due⟧.

        <gap>I don't have the branch's opening hours.</gap> <none>Anything else I can look up for you today?</none>

- context:
    - "Retirement Savings Plan summary, section 3: Contributions. New employees of Halvard Freight are enrolled automatically at 3% of pay after 60 days. The company matches contributions dollar for dollar up to 5% of pay. Pre-tax and Roth contributions are both matched. You can change your rate at any time on the NestPoint site, effective the next pay period. Your own contributions are always fully vested. The match is 50% vested after one year of service and fully vested after two."
    - "Section 6: Loans. Participants may borrow from $1,000 up to half of their vested balance, to a maximum of $40,000. Only one loan may be outstanding at a time. General loans are repaid by payroll deduction over up to five years, and home purchase loans over up to 15. There is a $60 set-up fee and no credit check. If you leave the company, the balance is due within 90 days or it is treated as a taxable distribution."
  replies:
    - input: "I'm still on the default contribution rate. Am I getting the full match?"
      output: |
        Not yet. The default rate is 3% of pay, while Halvard Freight matches ⟦dollar for dollar¦50 cents on the dollar⟧ up to **5%**. To get the full match, you'd need to raise your contribution to at least 5%.

        <none>**Making the change**</none>
        - Update your rate at any time on the NestPoint site.
        - The new rate takes effect the next ⟦pay period¦quarter⟧.
        - ⟦Both pre-tax and Roth¦Only pre-tax⟧ contributions are matched.

        <none>**Vesting**</none>

        The money you put in is always fully vested. The company match is 50% vested after one year of service and fully vested after ⟦two¦three⟧.

        <none>Would you like me to run the numbers for your salary?</none>
    - input: "My vested balance is $30,000. How much could I borrow for a car, and at what interest rate?"
      output: |
        <derived>With a vested balance of $30,000, you could borrow up to $15,000.</derived> The plan allows loans from $1,000 up to half of your vested balance, capped at ⟦$40,000¦$50,000⟧.

        - **Repayment:** A general loan is repaid through payroll deduction over as long as ⟦five¦15⟧ years.
        - **Set-up:** There's a $60 fee, and no credit check is needed.
        - **Limit:** You can have only one loan outstanding at a time.

        **Important:** If you leave the company, the balance is due within 90 days. Otherwise, it's ⟦treated as a taxable distribution¦sent to a collection agency⟧.

        <gap>The plan summary I have doesn't give ⟦the interest rate¦the term for home purchase loans⟧.</gap>

- context:
    - |
      ## Visiting hours, Brackenfold General Hospital
      General wards welcome visitors from 11am to 8pm, with two visitors at the bedside at a time. Intensive care visiting is from 2pm to 7pm and is for immediate family only. Children under 12 may visit general wards with the agreement of the nurse in charge. Flowers are not allowed in intensive care or on the cancer ward. Do not visit if you have had a fever or stomach upset in the last 48 hours.
    - |
      ## Requesting your records
      Patients can request a copy of their health records by sending form HR2 and a copy of photo ID to the Records Office. The first copy is free; further copies cost £10. Requests are completed within 30 days. Records are supplied by secure download unless you ask for paper. X-rays and scans are not included unless you tick the imaging box. GP notes are not held by the hospital.
  replies:
    - input: "My grandad's on a general ward. When can I visit, and can I bring my 7-year-old?"
      output: |
        You can visit between **⟦11am and 8pm¦2pm and 7pm⟧**. Your 7-year-old can come too, as long as the ⟦nurse in charge¦consultant⟧ agrees, so check before you set off.

        <none>Please also keep in mind:</none>
        - **Visitor numbers:** Two visitors are allowed at the bedside at a time.
        - **Illness:** Don't visit if either of you has had a fever or stomach upset in the last 48 hours.
        - **Flowers:** These aren't allowed ⟦in intensive care or on the cancer ward¦anywhere in the hospital⟧.

        <none>Wishing your grandad a speedy recovery.</none>
    - input: "How do I get a copy of my hospital records including my scans?"
      output: |
        You can request them from the Records Office, and your first copy is **free**.

        1. **Complete form ⟦HR2¦HR12⟧.**
        2. **Tick the imaging box.** Your scans won't be included otherwise.
        3. **Send the form** with a copy of your photo ID⟦¦ and a recent utility bill⟧.

        Your request will be completed within 30 days. You'll receive the records ⟦by secure download unless you ask for paper¦on paper unless you ask for a download⟧, and any further copies cost £10.

        **Note:** The hospital doesn't hold GP notes, so they won't be part of what you receive. <none>Do ask if any of these steps is unclear.</none>

- context:
    - "<doc id=\"1\" title=\"Backups\">Cobblestore takes an automatic snapshot of every database daily at 02:00 UTC. Snapshots are kept for 7 days on Starter and 35 days on Business. Point-in-time recovery is available on Business only, to any second in the last 72 hours. Run `cobble db restore <name> --at <timestamp>`, with the timestamp in UTC. A restore always creates a new database with a new connection string; the original is left untouched.</doc>"
    - "<doc id=\"2\" title=\"Read replicas\">Business databases can have up to four read replicas, in any region. Create one with `cobble replica add <name> --region <region>`. Replication is asynchronous, and lag is typically below one second. Writes sent to a replica fail with `READ_ONLY_NODE`. Each replica is billed at the same rate as its primary. Failover is not automatic: use `cobble replica promote`, which cannot be undone.</doc>"
  replies:
    - input: "I dropped a table an hour ago!! We're on Business. Can I get it back, and how long does a restore take?"
      output: |
        <none>Take a deep breath.</none> **Yes, you can get it back.** Your Business plan includes point-in-time recovery to any second in the last ⟦72 hours¦35 days⟧.

        1. Pick a timestamp from just before you dropped the table, in ⟦UTC¦your local time⟧.
        2. Run `cobble db restore <name> --at <timestamp>`.
        3. Connect to the restored database using its new connection string.

        The restore creates a new database, ⟦so your current one is left untouched¦and your current one is locked until it finishes⟧.

        <gap>The docs don't indicate ⟦how long a restore takes¦how long snapshots are kept⟧.</gap> <none>I'm here if anything looks off along the way.</none>
    - input: "If I add a read replica, will it take over automatically when the primary dies?"
      output: |
        No, failover isn't automatic. You'd need to promote the replica yourself with `cobble replica promote`, and that ⟦can't be undone¦can be undone within an hour⟧.

        <none>**Other things to know about replicas**</none>
        - **Availability:** Business databases can have up to four, ⟦in any region¦all in the primary's region⟧.
        - **Setup:** Create one with `cobble replica add <name> --region <region>`.
        - **Lag:** Replication is asynchronous, with lag ⟦typically¦guaranteed to be⟧ below one second.
        - **Writes:** Any write sent to a replica fails with `READ_ONLY_NODE`.
        - **Cost:** Each replica is billed at ⟦the same rate as¦half the rate of⟧ its primary.

        In short, a replica gives you something to fail over to, but the switch is manual.

- context:
    - |
      [1] Evening courses, spring term, Gorsely Adult College
      | Course | Day and time | Weeks | Fee | Campus |
      |---|---|---|---|---|
      | Spanish for Beginners | Monday 18:30-20:30 | 10 | £145 | Mill Road |
      | Spanish Intermediate | Wednesday 18:30-20:30 | 10 | £160 | Mill Road |
      | Pottery | Tuesday 19:00-21:30 | 8 | £210 | Canal Studios |
      | Bookkeeping Level 1 | Thursday 18:00-21:00 | 12 | £290 | Online |
    - "[2] Fees and refunds. Learners must be 19 or over. Those receiving income-related benefits get 30% off. Fees above £200 can be paid in three instalments. Pottery fees include clay and firing; language textbooks are bought separately. Withdraw at least seven days before the first class for a refund, less a £15 administration charge. No refunds are given after that, except on medical grounds. If the college cancels a course, the fee is refunded in full."
  replies:
    - input: "Tell me about the pottery class. Can I spread the cost?"
      output: |
        Yes, you can pay in **⟦three¦four⟧ instalments**, because the £210 fee is above the £200 threshold [2].

        <none>### Pottery at a glance</none>
        - **When:** Classes are on Tuesdays from 19:00 to 21:30, for ⟦8¦10⟧ weeks.
        - **Where:** They're held at ⟦Canal Studios¦Mill Road⟧.
        - **Materials:** Clay and firing are included in the fee.

        You'll need to be 19 or over to join. If you receive income-related benefits, you can also get 30% off.

        ⟦<none>Would you like to hear about any of the other courses?</none>¦Would you like to grab one of the last two places?⟧
    - input: "I paid full price for beginners' Spanish but can't do Mondays now. It starts in three weeks. Can I get my money back?"
      output: |
        Yes. You can get a refund if you withdraw at least ⟦seven¦fourteen⟧ days before the first class, so you're still in time. The college deducts a £15 administration charge. <derived>That means you'd get back £130 of the £145 you paid.</derived>

        Once that deadline passes, refunds for withdrawing are given only on ⟦medical¦medical or work-related⟧ grounds.

        The other Spanish class on the spring list is **Spanish Intermediate**, which meets on ⟦Wednesdays¦Thursdays⟧ from 18:30 to 20:30 at Mill Road. It runs for 10 weeks and costs £160.

        <none>It's a shame the timing didn't work out!</none>

- context:
    - "Chunk 1 | Building permits. In the Township of Orrin Falls, no permit is needed for a detached shed of 120 square feet or less, or for a fence up to 6 feet high in a back yard. Front yard fences are limited to 4 feet. All sheds must stand at least 5 feet from property lines. Any electrical work needs its own permit. Decks more than 30 inches above the ground require a building permit."
    - "Chunk 2 | Applying. Submit a site plan and construction drawings through the PermitLine portal. Homeowners may draw their own plans. The fee is $95 for decks and $70 for sheds. Review takes about 10 business days. Work must begin within six months of approval. Decks need two inspections: footings, before concrete is poured, and final. Starting work without a required permit doubles the fee."
  replies:
    - input: "Do I need a permit for a detached 100 sq ft shed? I want to wire in a light too. Is there a height limit?"
      output: |
        **You don't need a permit for the shed itself.** Detached sheds of ⟦120¦150⟧ square feet or less are exempt, and yours is within that limit.

        <none>Two rules still apply:</none>

        1. **Wiring:** Any electrical work needs its own permit, so you'll need one for the light.
        2. **Placement:** The shed must stand at least 5 feet from ⟦your property lines¦your house⟧.

        Be sure to get the electrical permit first, because starting work without a required permit ⟦doubles¦triples⟧ the fee.

        <gap>The township information I retrieved doesn't give a height limit for ⟦sheds¦fences⟧.</gap> <none>Good luck with the build!</none>
    - input: "Walk me through getting approval for a deck that's 48 inches off the ground."
      output: |
        Your deck will need a building permit, since it's more than ⟦30¦36⟧ inches above the ground.

        <none>## The process</none>
        1. **Prepare a site plan and construction drawings.** ⟦You can draw these yourself as the homeowner¦These must be stamped by an engineer⟧.
        2. **Submit them through the PermitLine portal.** The fee for a deck is ⟦$95¦$70⟧.
        3. **Wait for the review.** This takes about 10 business days.
        4. **Start building** within six months of approval.
        5. **Complete two inspections.** The footings are inspected ⟦before¦after⟧ the concrete is poured, and there's a final inspection as well.

        <none>Which of these steps would you like more detail on?</none>

- context:
    - |
      **Your visit to the Lanternhouse Theatre**
      Doors open 60 minutes before the performance. Latecomers are admitted only at a suitable break, and may be seated away from their booked seats. Bags larger than A3 must be checked in at £2 an item. Drinks from the bar may be taken into the auditorium in plastic cups; hot food is not allowed. Children under 4 are admitted only to family shows. Everyone needs a ticket, whatever their age.
    - |
      **Exchanges and returns**
      Tickets are non-refundable unless the performance is cancelled. They can be exchanged for another date of the same production up to 24 hours before the show, for £3 a ticket plus any difference in price. Friends of the Lanternhouse pay no exchange fee. For sold-out shows, the box office will try to resell returned tickets and issue a credit, valid for 12 months. Resale is not guaranteed. Tickets bought from an agency must be changed through that agency.
  replies:
    - input: "I bought tickets direct from you for next week but can't make it. Refund?"
      output: |
        Unfortunately, tickets are non-refundable unless the performance is cancelled. <none>You do have a couple of alternatives, though.</none>

        **1. Exchange them.** You can switch to another date of ⟦the same¦any⟧ production up to 24 hours before the show. This costs £3 per ⟦ticket¦booking⟧, plus any difference in price. Friends of the Lanternhouse don't pay the exchange fee.

        **2. Return them for resale.** If your show is sold out, the box office will try to resell your tickets and give you a credit valid for ⟦12¦six⟧ months. Resale isn't guaranteed.

        <none>Would another date work for you?</none>
    - input: "I'm coming straight from the train with a suitcase and might be ten minutes late. Will I get in? Does the show have an interval?"
      output: |
        You should still get in, but latecomers are admitted only at a suitable break in the performance. You ⟦may¦will⟧ also be seated away from the seats you booked.

        - **Your suitcase:** Bags larger than A3 have to be checked in, at ⟦£2¦£3⟧ an item.
        - **Food and drink:** You can take drinks from the bar into the auditorium in plastic cups, but hot food isn't allowed.
        - **If you're early after all:** Doors open ⟦60¦90⟧ minutes before the performance.

        <gap>I have no information on whether your show has an interval.</gap> <none>Fingers crossed that your train is on time!</none>
