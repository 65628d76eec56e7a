// Follows a finger or a pen on the scratch pad.
