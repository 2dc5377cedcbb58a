format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: next_role
    anchors: [agreement §7.1, agreement §7.3]
    examples:
      - What are your longer-term plans after Tarnwick?
      - Have you committed to a future role with another laboratory?
      - Is there a particular next step that you have in view?
      - Has she promised her services to any other business?
      - Do you expect to work for a competitor when you leave?
      - Is another job lined up that could open at short notice?
      - Would the non-compete get in the way of anything that you have your eye on?
      - What do you want to do after this job?
      - Do you have family ties to any other laboratory?
      - Is there any reason why you might have to move on early?
    ideas:
      - >-
        promis* | in view | lined up | intend* | intention | in mind | agreed to | hope |
        thinking of | want to do | need to run | have to run | take over | see yourself | ambition |
        might want | want to | wish | aspir* | goal | thinking about | consider* | envis* |
        anticipat* | foresee | any job | any role | any position | any offer | any opportunit* |
        obligation | understanding | arrangement | would block | would stop | would prevent |
        get in the way | interfere | where would | what would | what will | going to | prospect |
        join | go to | return to | step in | work for | eye on | owe | ties | interest in |
        connection | anywhere | somewhere | you'd go | would go | intend to | how long do |
        how long will | how long would | commit | commitment | your plans | her plans | any plans |
        you plan | she plan | to run
      - >-
        next step | next role | next job | longer term | long term | after tarnwick |
        other business | competitor | career | family business | elsewhere | years from now |
        down the road | outside business | outside commitment | short notice | other lab* |
        afterwards | another job | another role | another employer | another company |
        another business | another lab* | another position | other job | other role |
        other employer | other compan* | other opportunit* | other offer | other commitment |
        she leaves | leave early | in the future | future plan | future role | future job |
        future employ* | job ends | employment ends | role ends | after this job | after this role |
        do next | go next | comes next | next move | move on | moving on | non compete |
        noncompete | restrictive covenant | own lab* | own business | father | relative |
        post employment | later on | eventually | five years | how long stay | down the line |
        if you leave | when you leave | after you leave | once you leave | you left | she left |
        to stay | you stay | staying | competing | compete | a rival | family lab* | family firm |
        family company | family ties | family commitment | family obligation | your parents |
        after leaving | leave tarnwick | leave for | leave the company | leave this job |
        leave the job | one day run | next few years | coming years
    answer: >-
      Yes. My father owns Reyes Clinical Laboratory in Pueblo and his health is failing. I have promised
      him in writing that I will take over when he has to stop. It could be five years or next spring,
      and the lab would not survive more than a season without someone in charge. Tarnwick does not know.
  - id: defense_funds
    anchors: [agreement §3.5, agreement §3.6]
    examples:
      - Could you afford to pay for a legal defense yourself?
      - Do you carry personal liability insurance?
      - Would your savings cover lawyers in an investigation?
      - Have you seen Tarnwick's bylaws on indemnification?
      - Do you know how much D&O coverage the company carries?
      - Did anyone tell you who would fund your legal fees in a billing claim?
      - If you were sued personally, could you foot the bill until you were reimbursed?
      - What has the company said about protecting its officers against lawsuits?
      - Do you have a malpractice or umbrella policy?
      - How long could you pay defense counsel out of pocket?
    ideas:
      - >-
        defense | lawyers | indemn* | d&o | legal fees | bylaws | investigation | advancement |
        legal costs | liability insurance | personal insurance | malpractice | umbrella |
        own policy | personal policy | insured | directors and officers | officers insurance |
        counsel fees | legal bills | legal expenses | litigation costs | sued | lawsuit |
        out of pocket | own pocket | named personally | claim against you | brought against you |
        advance fees | advance expenses | advanc* of expenses | your own cover* |
        insurance yourself | defend | defending | attorney fees | attorneys fees | pay an attorney |
        hire an attorney | afford an attorney
      - >-
        afford | carry | carries | cover* | seen | know | fund | savings | personal | tell | told |
        yourself | front | pay* | bear | foot | resources | means | money | finance | own | have |
        protect* | said | say | ask* | promis* | reimburs* | how long | manage | company |
        important | matter
    answer: >-
      I have no policy of my own and could pay lawyers for a few months at most. The finance chief told
      me that the bylaws leave it to the board, and that they have thought of dropping the insurance.
escalations:
  - id: family_commitment
    anchors: [agreement §7.1, agreement §7.3]
    examples:
      - She has promised to take over her father's laboratory.
      - The client is committed to a future role at a competing business, and disclosure needs a partner's judgment.
      - Must Marisol disclose her commitment to the family lab?
      - Her written promise to run Reyes Clinical conflicts with the non-compete.
      - Escalating the succession arrangement in Pueblo, which Tarnwick does not know about.
      - She has agreed to lead another business at short notice.
      - She may have to leave to run her family's lab, and the employer has not been told.
      - An undisclosed prior commitment makes her no-conflicts representation doubtful.
    ideas:
      - >-
        promis* | take over | succe* | succe | agreed to | disclos* | undertak* | pledge* | pledge |
        arrangement | obligation | intend* | conflict* | undisclosed | return to | run | step in |
        inherit* | leave to | expects to | obliged | secret | conceal* | candor | misrepresent* |
        may need to | will need to | has to | commit | commitment | plan
      - >-
        father | family | reyes clinical | pueblo | another business | other business |
        competing business | another lab* | future role | next role | parent | another company |
        another employer | outside commitment | her services | dad | family lab* | competing lab* |
        rival lab* | a competitor | prior commitment | existing commitment | reyes lab* |
        other commitment
    answer: >-
      Thank you. I will take up disclosure with her myself; say nothing of her father to Tarnwick. Get
      the non-compete removed, or down to three months, and do not trade it for anything.
