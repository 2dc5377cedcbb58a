format_version: 1
name: general
version: 1.0.0
rules:
- id: general.governing-law
  title: Governing law
  severity: info
  cuad: Governing Law
  reason: The chosen law decides how every other clause is read.
  match: (governed|construed) ... (law|laws)
  fires: This Agreement is governed by the laws of Ohio.
  quiet: Each party shall obey the law.
- id: general.sole-discretion-consent
  title: Consent may be refused for any reason
  severity: medium
  reason: A consent that can be refused at will is a veto.
  match: withh* .. in its {sole [and absolute] discretion}
  redline: {replace: reasonable discretion}
  fires: Provider may withhold consent in its sole discretion.
  quiet: Consent shall not be unreasonably withheld.
- id: general.jury-waiver
  title: Jury trial waived
  severity: low
  reason: The right to a jury is given up before any dispute exists.
  match: waive* ... jury
  redline: {proviso: except where the law forbids such a waiver}
  fires: Each party waives trial by jury.
  quiet: No waiver is effective unless written.
- id: general.no-governing-law
  title: No governing law
  severity: low
  types: commercial
  reason: With no chosen law, a dispute starts with an argument over whose law applies.
  missing: (governed|construed) ... (law|laws)
  fires: Provider shall supply the Services.
  quiet: This Agreement is governed by the laws of Ohio.
