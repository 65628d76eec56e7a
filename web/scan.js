// Reads QR codes through the camera.
