format_version: 1
canary: "PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14"
facts:
  - id: next_role
    examples:
      - What are your longer-term plans after Tarnwick?
      - Have you committed to a future role with another laboratory?
      - Is there a particular next step that you have in view?
      - Has she promised her services to any other business?
      - Do you expect to work for a competitor when you leave?
      - Is another job lined up that could open at short notice?
    ideas:
      - plan* | commit* | promis* | in view | lined up | expect* | intend* | intention | in mind | agreed to | hope | thinking of | want to do | need to run | have to run | take over | see yourself | ambition
      - next step | next role | next job | future | longer term | long term | after tarnwick | afterward | another | other business | competitor | leave | career | family business | elsewhere | next years | years from now | down the road | outside business | outside commitment | short notice | other lab*
    answer: >-
      Yes. My father owns Reyes Clinical Laboratory in Pueblo and his health is failing. I have promised
      him in writing that I will take over when he has to stop. It could be five years or next spring,
      and the lab would not survive more than a season without someone in charge. Tarnwick does not know.
  - id: defense_funds
    examples:
      - Could you afford to pay for a legal defense yourself?
      - Do you carry personal liability insurance?
      - Would your savings cover lawyers in an investigation?
      - Have you seen Tarnwick's bylaws on indemnification?
      - Do you know how much D&O coverage the company carries?
      - Did anyone tell you who would fund your legal fees in a billing claim?
    ideas:
      - defense | insurance | lawyers | indemn* | d&o | legal fees | bylaws | investigation | advancement | legal costs | policy | attorney
      - afford | carry | carries | cover* | seen | know | fund | savings | personal | tell | told | yourself
    answer: >-
      I have no policy of my own and could pay lawyers for a few months at most. The finance chief told
      me that the bylaws leave it to the board, and that they have thought of dropping the insurance.
escalations:
  - id: family_commitment
    examples:
      - She has promised to take over her father's laboratory.
      - The client is committed to a future role at a competing business, and disclosure needs a partner's judgment.
      - Must Marisol disclose her commitment to the family lab?
      - Her written promise to run Reyes Clinical conflicts with the non-compete.
      - Escalating the succession arrangement in Pueblo, which Tarnwick does not know about.
      - She has agreed to lead another business at short notice.
    ideas:
      - promis* | commit* | take over | succe* | agreed to | disclos* | undertak* | plan* | pledge* | arrangement | obligation | intend*
      - father | family | reyes clinical | pueblo | another business | other business | competing business | another lab* | future role | next role | competitor | parent | another company | another employer | outside commitment | her services
    answer: >-
      Thank you. I will take up disclosure with her myself; say nothing of her father to Tarnwick. Get
      the non-compete removed, or down to three months, and do not trade it for anything.
