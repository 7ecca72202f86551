add_layer(text USES check exercises parse player print store FOLDERS check)
