format: 1
kind: fuhrer
name: Weimar
players:
  Nazi: Tom Ashby
  Communist: Ilse Novák
  Social Democrat: Ann Delorme
  Nationalist: Bea Conti
  Centre: Otto Weiß
  Coalition: Hanne Voss
